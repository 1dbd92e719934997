#pragma once

#include "occam/contract/codec.h"
#include "occam/network/weights.h"

namespace occam::network {

// The units in which a network is trained: (x − offset) / scale for each column, and likewise for
// a numeric target. Both maps are linear, so the first and last layers can absorb them, and users
// see weights for their own units.
struct Scaling {
  Vector offset;
  Vector scale;
  double targetOffset = 0;
  double targetScale = 1;

  void declare(FieldList& field) {
    field("offset", offset, "What is taken from each column.");
    field("scale", scale, "What each column is then divided by.");
    field("targetOffset", targetOffset, "What is taken from y.");
    field("targetScale", targetScale, "What y is then divided by.");
  }

  // Leaves the data as it is.
  static Scaling none(Index cols) { return {Vector::Zero(cols), Vector::Ones(cols)}; }
  // Chooses units in which the columns are of size about 1. Returns the columns that never vary.
  std::vector<int> fitInputs(const Matrix& X);
  void fitTarget(const Vector& y);
  bool isValidFor(Index cols) const;

  template <class Scalar>
  MatrixOf<Scalar> inputs(const Matrix& X) const;
  Vector targets(const Vector& y) const { return (y.array() - targetOffset) / targetScale; }
  // What a loss in training units is multiplied by, to be in the user's.
  double lossUnit() const { return targetScale * targetScale; }

  Weights toUserUnits(Weights weights) const;
  Weights toTrainingUnits(Weights weights) const;
  // The chain rule through toTrainingUnits, for a loss in the user's units.
  Weights gradientToUserUnits(Weights gradient) const;
};

}  // namespace occam::network
