#pragma once

#include <optional>

#include "occam/contract/codec.h"

namespace occam {

struct AxisProjection {
  Matrix points;
  double error = 0;
  double variance = 0;
  double retained = 0;

  void declare(FieldList& field) {
    field("points", points, "The nearest point on the line to each example.");
    field("error", error, "The mean squared distance from the examples to the line.");
    field("variance", variance, "The variance along the line, as PCA measures it.");
    field("retained", retained, "That variance as a share of the total.");
  }
};

// Projects onto a line through a point, or else the mean. PCA's first component is the line of
// least error.
AxisProjection projectOntoAxis(Matrix X, const Vector& direction,
                               const std::optional<Vector>& through);

}  // namespace occam
