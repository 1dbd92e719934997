#include "occam/data/sparse.h"

#include <algorithm>
#include <numeric>

#include "occam/base/limits.h"

namespace occam {

double Sparse::rowDot(Index row, const double* weights) const {
  // Two sums, so that each addition need not wait for the one before.
  double even = 0;
  double odd = 0;
  int k = indptr[row];
  const int end = indptr[row + 1];
  for (; k + 1 < end; k += 2) {
    even += data[k] * weights[indices[k]];
    odd += data[k + 1] * weights[indices[k + 1]];
  }
  if (k < end) even += data[k] * weights[indices[k]];
  return even + odd;
}

void Sparse::addRowTo(Index row, double scale, double* target) const {
  forEachIn(row, [=](int column, double value) { target[column] += scale * value; });
}

bool Sparse::isWellFormed() const {
  if (cols < 0 || indptr.empty() || indptr.front() != 0 || !std::ranges::is_sorted(indptr) ||
      static_cast<size_t>(indptr.back()) != indices.size() || indices.size() != data.size()) {
    return false;
  }
  std::vector<int> lastRowOf(cols, -1);
  for (int row = 0; row < rows(); ++row) {
    for (int k = indptr[row]; k < indptr[row + 1]; ++k) {
      const int column = indices[k];
      if (column < 0 || column >= cols || lastRowOf[column] == row) return false;
      lastRowOf[column] = row;
    }
  }
  return true;
}

Matrix Sparse::toDense() const {
  requireRoomFor("A dense copy of the sparse matrix", rows(), cols);
  Matrix dense = Matrix::Zero(rows(), cols);
  for (Index row = 0; row < rows(); ++row) addRowTo(row, 1, dense.row(row).data());
  return dense;
}

Sparse Sparse::transposed() const {
  Sparse result{rows(), std::vector<int>(cols + 1), std::vector<int>(indices.size()),
                std::vector<double>(data.size())};
  for (const int column : indices) ++result.indptr[column + 1];
  std::partial_sum(result.indptr.begin(), result.indptr.end(), result.indptr.begin());
  std::vector<int> next = result.indptr;
  for (int row = 0; row < rows(); ++row) {
    forEachIn(row, [&](int column, double value) {
      const int k = next[column]++;
      result.indices[k] = row;
      result.data[k] = value;
    });
  }
  return result;
}

}  // namespace occam
