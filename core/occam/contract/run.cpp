#include "occam/contract/run.h"

#include <algorithm>
#include <utility>

namespace occam {
namespace {

bool looksLikeQuantity(const Value& targets) {
  const auto* y = targets.get<Labels>();
  return y && y->size() > 20 && 2 * y->classCount() > y->size() &&
         std::holds_alternative<double>(y->classes[0]);
}

}  // namespace

Run::Run(const Algorithm& algorithm, const Value& options, Value::List inputs)
    : algorithm_(&algorithm) {
  if (algorithm.role == Role::Classifier && inputs.size() > 1 && looksLikeQuantity(inputs[1])) {
    warnOnce({"many-classes",
              "Most labels are different numbers, and each became a class. To "
              "predict a quantity, use a regressor."});
  }
  trainer_ = algorithm.start(options, std::move(inputs));
}

void Run::step() {
  if (!isRunning()) return;
  latest_ = trainer_->step();
  ++stepCount_;
  for (const Warning& warning : latest_.warnings) warnOnce(warning);
  if (latest_.status == Status::IterationLimit) {
    warnOnce({"not-converged", algorithm_->name + " reached its limit of iterations before it "
                                                  "converged. Raise maxIter, or scale the data."});
  } else if (latest_.status == Status::Diverged) {
    warnOnce({"diverged", algorithm_->name +
                              " diverged: each step overshot and the cost grew. The "
                              "last finite model is kept. Lower the learning rate."});
  }
}

void Run::retune(const Value& options) {
  check(options, algorithm_->options, algorithm_->name, ErrorCode::BadOption);
  Value::Record live;
  for (const Type::Member& member : algorithm_->options.members) {
    const Value* value = options.find(member.name);
    if (value && member.isLive) live.push_back({member.name, *value});
  }
  trainer_->retune(std::move(live));
}

void Run::warnOnce(const Warning& warning) {
  if (std::ranges::count(warnings_, warning.code, &Warning::code) == 0)
    warnings_.push_back(warning);
}

}  // namespace occam
