#pragma once

#include <memory>

#include "occam/network/solver.h"

namespace occam::network {

// What training a classifier and a regressor share: it sets up the layers, and runs a solver.
class MlpTrainer {
 public:
  using Options = MlpOptions;

  Step step();

  Options options;

 protected:
  MlpTrainer(Options given, const Matrix& X, const Vector& targets, Loss loss, Index outputs);
  MlpModel trained() const;

 private:
  // Without its weights, which the solver holds.
  MlpModel start_;
  std::unique_ptr<Solver> solver_;
};

}  // namespace occam::network
