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

struct LineSearch {
  // The first step tried, as a multiple of the direction.
  double firstLength = 1;
  // A point will do when at most this share of the slope is left.
  double easing = 0.9;

  // Looks along a direction for a point where the cost is lower and the slope has eased (Wolfe's
  // conditions). On success `to` is the last point evaluated. It fails when the direction does not
  // descend, or rounding hides any gain.
  bool run(Objective& objective, const Iterate& from, const Vector& direction, Iterate& to) const;
};

}  // namespace occam
