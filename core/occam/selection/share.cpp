#include "occam/selection/share.h"

#include <utility>

namespace occam {
namespace {

struct Results final : AnyModel {
  explicit Results(Value::List all) : results(std::move(all)) {}
  Value encode() const override { return Value::Record{{"results", results}}; }

  Value::List results;
};

}  // namespace

ShareTrainer::ShareTrainer(const char* phase, Value& share)
    : phase_(phase), share_(Codec<Share>::decode(share)) {}

Step ShareTrainer::step() {
  if (nextTask() < taskCount()) {
    if (std::optional<Value> result = advance(nextTask())) results_.push_back(std::move(*result));
  }
  return {phase_,
          {{"done", double(results_.size())}, {"total", double(taskCount())}},
          nextTask() < taskCount() ? Status::Running : Status::Finished};
}

std::unique_ptr<AnyModel> ShareTrainer::model() const {
  return std::make_unique<Results>(results_);
}

}  // namespace occam
