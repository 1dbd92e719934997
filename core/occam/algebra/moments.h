#pragma once

#include "occam/base/eigen.h"
#include "occam/data/sparse.h"

namespace occam {

// A summary of each column, accurate whatever its offset and unit.
struct ColumnMoments {
  Vector mean;
  // The standard deviation, dividing by the number of rows.
  Vector deviation;
  Vector lowest;
  Vector highest;

  // Whether a column's values differ by no more than their own rounding.
  bool isConstant(Index column) const;
};

ColumnMoments columnMoments(const Matrix& X);
ColumnMoments columnMoments(const Sparse& X);

}  // namespace occam
