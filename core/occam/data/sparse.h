#pragma once

#include <vector>

#include "occam/base/eigen.h"

namespace occam {

// Compressed sparse rows, with SciPy's names. A row names a column at most once, in any order.
struct Sparse {
  Index cols = 0;
  std::vector<int> indptr{0};
  std::vector<int> indices;
  std::vector<double> data;

  Index rows() const { return static_cast<Index>(indptr.size()) - 1; }

  void add(int column, double value) {
    indices.push_back(column);
    data.push_back(value);
  }
  void endRow() { indptr.push_back(static_cast<int>(indices.size())); }

  // Calls visit(column, value) for each entry of a row.
  void forEachIn(Index row, auto&& visit) const {
    for (int k = indptr[row], end = indptr[row + 1]; k < end; ++k) visit(indices[k], data[k]);
  }

  double rowDot(Index row, const double* weights) const;
  // target += scale × row.
  void addRowTo(Index row, double scale, double* target) const;

  // Whether the three arrays agree with each other and with `cols`.
  bool isWellFormed() const;
  Matrix toDense() const;
  Sparse transposed() const;
};

}  // namespace occam
