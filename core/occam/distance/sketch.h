#pragma once

#include <cstdint>
#include <span>

#include "occam/base/eigen.h"

namespace occam {

// Rows rounded to 16-bit integers, which multiply five times as fast as doubles. The rounding error
// is bounded, so a sketch proves most points too far away, and only the rest are measured exactly.
class Sketch {
 public:
  Sketch() = default;
  // Sketches that are compared share an origin. The nearer it is to the data, the tighter the
  // bounds.
  Sketch(const Matrix& X, RowVector origin);

  const RowVector& origin() const { return origin_; }

  // For each of the given rows, a lower bound on its squared distance to each row of `others`.
  Matrix lowerBounds(std::span<const int> rows, const Sketch& others) const;
  // How far above its lower bound that squared distance can be.
  double slack(Index row, const Sketch& others, Index other) const {
    return 2 * (margins_[row] + others.margins_[other]);
  }

 private:
  RowVector origin_;
  // A row is close to origin + scale × its integers.
  MatrixOf<int16_t> integers_;
  Vector scales_;
  // A row's share of the error of a squared distance, and its squared length less that share.
  Vector margins_;
  Vector floors_;
};

}  // namespace occam
