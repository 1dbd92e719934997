#include "occam/base/probability.h"

namespace occam {

Matrix softmaxRows(Matrix scores) {
  for (auto row : scores.rowwise()) {
    const double largest = row.maxCoeff();
    for (double& score : row) score = std::exp(score - largest);
    row /= row.sum();
  }
  return scores;
}

Integers argmaxRows(const Matrix& scores) {
  Integers best(scores.rows());
  for (Index i = 0; i < scores.rows(); ++i) {
    const double* row = scores.row(i).data();
    best[i] = static_cast<int>(std::max_element(row, row + scores.cols()) - row);
  }
  return best;
}

}  // namespace occam
