#pragma once

#include <utility>
#include <variant>

#include "occam/base/eigen.h"
#include "occam/data/sparse.h"

namespace occam {

// Examples in rows, dense or sparse, for the models that take either without converting.
class Features {
 public:
  Features() = default;
  Features(Matrix matrix) : values_(std::move(matrix)) {}
  Features(Sparse matrix) : values_(std::move(matrix)) {}

  // One of the two is null.
  const Matrix* dense() const { return std::get_if<Matrix>(&values_); }
  const Sparse* sparse() const { return std::get_if<Sparse>(&values_); }

  Index rows() const { return dense() ? dense()->rows() : sparse()->rows(); }
  Index cols() const { return dense() ? dense()->cols() : sparse()->cols; }

  // Calls visit(column, value) for each stored entry of a row.
  void forEachIn(Index row, auto&& visit) const {
    if (sparse()) return sparse()->forEachIn(row, visit);
    const Matrix& matrix = *dense();
    for (int j = 0; j < matrix.cols(); ++j) visit(j, matrix(row, j));
  }

  double rowDot(Index row, const double* weights) const;
  // target += scale × row.
  void addRowTo(Index row, double scale, double* target) const;

  // X Wᵀ: a score for each example and each row of weights.
  Matrix scores(const Eigen::Ref<const Matrix>& weights) const;

 private:
  std::variant<Matrix, Sparse> values_;
};

// Refuses a query whose width is not that of the training data.
void requireColumns(Index given, Index fitted);

}  // namespace occam
