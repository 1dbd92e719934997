#pragma once

#include "occam/optimize/objective.h"

namespace occam {

// Parameters, with the cost and gradient there.
struct Iterate {
  Vector theta;
  Vector gradient;
  double cost = 0;

  void evaluate(Objective& objective) {
    gradient.resize(theta.size());
    cost = objective.evaluate(theta, gradient);
  }
};

// Looks along a direction, from a step of 1, for a point where the cost is lower and the slope has
// eased (Wolfe's conditions). On success `to` is the last point evaluated. It fails when the
// direction does not descend, or rounding hides any gain.
bool searchLine(Objective& objective, const Iterate& from, const Vector& direction, Iterate& to);

}  // namespace occam
