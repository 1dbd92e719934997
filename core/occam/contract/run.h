#pragma once

#include <memory>
#include <vector>

#include "occam/contract/algorithm.h"

namespace occam {

// One training of any algorithm: it counts the steps and gathers the warnings.
class Run {
 public:
  Run(const Algorithm& algorithm, const Value& options, Value::List inputs);

  // Does nothing once training has stopped.
  void step();
  // Changes live options for the steps to come.
  void retune(const Value& options);

  const Algorithm& algorithm() const { return *algorithm_; }
  bool isRunning() const { return latest_.status == Status::Running; }
  int stepCount() const { return stepCount_; }
  const Step& latest() const { return latest_; }
  const std::vector<Warning>& warnings() const { return warnings_; }
  std::unique_ptr<AnyModel> model() const { return trainer_->model(); }

 private:
  void warnOnce(const Warning& warning);

  const Algorithm* algorithm_;
  std::unique_ptr<AnyTrainer> trainer_;
  Step latest_;
  int stepCount_ = 0;
  std::vector<Warning> warnings_;
};

}  // namespace occam
