#pragma once

#include <optional>

#include "occam/base/random.h"
#include "occam/recommend/factorization.h"

namespace occam {

// The cost's first and second derivatives along each of one side's values.
struct Slopes {
  Matrix gradient;
  Matrix curvature;
};

struct FactorSlopes {
  Slopes users;
  Slopes items;
};

FactorSlopes slopesOf(const Factorization& state, const Vector& errors);

// Gradient descent on the users and the items at once, from small random values.
class FactorDescent final : public FactorSolver {
 public:
  struct Settings {
    StoppingRule stopping;
    // Without one, each value takes a step to suit its own curvature.
    std::optional<double> learningRate;
    bool tunesPenalty = false;
  };

  FactorDescent(Settings settings, Factorization& state, Random& random);
  SolverProgress step(Factorization& state) override;

 private:
  void descend(Side& side, const Slopes& slopes) const;

  Settings settings_;
  Vector errors_;
  double firstCost_ = 0;
  double stride_ = 0.25;
  double previousGain_ = 0;
  int iterations_ = 0;
};

}  // namespace occam
