#include "occam/algebra/whiten.h"

#include <algorithm>

namespace occam {

void whitenRows(const Cholesky& factor, Matrix& rows) {
  constexpr Index width = 8;
  using Lanes = Eigen::Matrix<double, 1, width>;
  using Bundle = Eigen::Matrix<double, Eigen::Dynamic, width, Eigen::RowMajor>;
  const Matrix& lower = factor.lower();
  Bundle bundle = Bundle::Zero(lower.rows(), width);
  for (Index first = 0; first < rows.rows(); first += width) {
    const Index count = std::min(width, rows.rows() - first);
    for (Index k = 0; k < count; ++k) bundle.col(k) = rows.row(first + k);
    for (Index i = 0; i < lower.rows(); ++i) {
      Lanes rest = bundle.row(i);
      for (Index j = 0; j < i; ++j) rest -= lower(i, j) * bundle.row(j);
      bundle.row(i) = rest * (1 / lower(i, i));
    }
    for (Index k = 0; k < count; ++k) rows.row(first + k) = bundle.col(k);
  }
}

}  // namespace occam
