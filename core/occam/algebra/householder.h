#pragma once

#include "occam/base/eigen.h"

// Orthogonal decompositions by Householder's reflections. Each takes its matrix transposed, so that
// a column is a contiguous row.

namespace occam {

// A = Q R, with the columns of A reordered if asked.
class Householder {
 public:
  // Of all the columns, in their order.
  explicit Householder(Matrix columns);
  // Takes the longest that is left of the first `candidates` columns, until none exceeds
  // `negligible`. The other columns are only reflected.
  Householder(Matrix columns, Index candidates, double negligible);

  Index rank() const { return rank_; }
  // The original number of the column in each place.
  const Integers& order() const { return order_; }
  // R's entries above the rank, for the column in some place.
  Vector column(Index place) const { return columns_.row(place).head(rank_); }
  double pivot(Index place) const { return columns_(place, place); }

  // R⁻¹ b and R⁻ᵀ b, on the leading square of R.
  Vector solve(Vector b) const;
  Vector solveTransposed(Vector b) const;
  // Q times b, padded with zeros.
  Vector expand(const Vector& b) const;

 private:
  void eliminateNext();

  Matrix columns_;
  Vector strengths_;
  Integers order_;
  Index rank_ = 0;
};

// Updates the R of a tall matrix with some more of its rows, which are spoiled. Small blocks stay
// in the cache. Both are transposed.
void absorbRows(Matrix& triangle, Matrix& block);

// The shortest x with A x = b, for independent rows. This A is not transposed.
Vector shortestSolution(Matrix A, const Vector& b);

}  // namespace occam
