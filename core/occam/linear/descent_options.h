#pragma once

#include <optional>
#include <variant>

#include "occam/linear/method.h"

namespace occam {

// The options of the iterative solvers, which the linear models share.
struct DescentOptions {
  double tol = 1e-4;
  int maxIter = 1000;
  std::variant<Auto, double> learningRate;
  std::optional<int> batchSize;
  std::optional<Vector> initialTheta;
  Seed randomState = 0;

  void declareStopping(OptionList& option);
  void declareDescent(OptionList& option);
  MethodSettings methodSettings(bool isGradientDescent) const;
};

}  // namespace occam
