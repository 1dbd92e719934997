#pragma once

#include "occam/data/features.h"

namespace occam {

struct LeastSquaresFit {
  Vector coef;
  double intercept = 0;
  // How many columns are independent of the others and of the intercept, beyond their rounding.
  Index rank = 0;
};

// Minimises ‖X w + b − y‖² + ridge ‖w‖². Where many w do, it gives the shortest.
// The answer does not depend on the columns' units or offsets, beyond what rounding them has lost.
LeastSquaresFit solveLeastSquares(const Features& X, const Vector& y, double ridge = 0,
                                  bool hasIntercept = true);

}  // namespace occam
