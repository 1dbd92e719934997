#include "occam/data/features.h"

#include "occam/base/error.h"

namespace occam {

double Features::rowDot(Index row, const double* weights) const {
  if (sparse()) return sparse()->rowDot(row, weights);
  return dense()->row(row).dot(Eigen::Map<const RowVector>(weights, cols()));
}

void Features::addRowTo(Index row, double scale, double* target) const {
  if (sparse()) return sparse()->addRowTo(row, scale, target);
  Eigen::Map<RowVector>(target, cols()) += scale * dense()->row(row);
}

Matrix Features::scores(const Eigen::Ref<const Matrix>& weights) const {
  if (dense()) return *dense() * weights.transpose();
  Matrix result(rows(), weights.rows());
  for (Index k = 0; k < weights.rows(); ++k) {
    for (Index i = 0; i < rows(); ++i) result(i, k) = rowDot(i, weights.row(k).data());
  }
  return result;
}

void requireColumns(Index given, Index fitted) {
  if (given == fitted) return;
  fail(ErrorCode::BadInput, "X has ", given, given == 1 ? " column" : " columns",
       ", but the model was fitted on ", fitted, ".",
       given == 1 ? " A flat array is one column: write a single example as [[…]]." : "");
}

}  // namespace occam
