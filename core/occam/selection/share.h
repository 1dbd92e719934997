#pragma once

#include <memory>
#include <optional>

#include "occam/contract/algorithm.h"

namespace occam {

// One worker's part of a list of independent tasks: every `stride`-th, from `first`.
struct Share {
  int first = 0;
  int stride = 1;

  void declare(OptionList& option) {
    option("first", first, atLeast(0), "The first task.");
    option("stride", stride, atLeast(1), "How many workers there are.");
  }
};

// Works through a share of tasks. Its model is the list of their results.
class ShareTrainer : public AnyTrainer {
 public:
  Step step() final;
  std::unique_ptr<AnyModel> model() const final;
  void retune(Value) final {}

 protected:
  ShareTrainer(const char* phase, Value& share);

  virtual Index taskCount() const = 0;
  // Does a bounded part of a task, and gives its result once it has ended.
  virtual std::optional<Value> advance(Index task) = 0;

 private:
  Index nextTask() const { return share_.first + share_.stride * std::ssize(results_); }

  const char* phase_;
  Share share_;
  Value::List results_;
};

}  // namespace occam
