#pragma once

#include "occam/algebra/cholesky.h"

namespace occam {

// What to expect of a user's or an item's values before seeing its ratings, learned from all the
// others (empirical Bayes): a mean that is linear in some features, and a variance about it.
class Prior {
 public:
  Prior(Matrix features, const RowVector& guessedVariance);

  // Learns from the leading columns of the values, as many as there are variances.
  void update(const Matrix& values, const Matrix& uncertainties);

  // mean = features × weights.
  const Matrix& mean() const { return mean_; }
  const Matrix& weights() const { return weights_; }
  const RowVector& variance() const { return variance_; }

 private:
  Matrix features_;
  Cholesky normalEquations_;
  Matrix weights_;
  Matrix mean_;
  RowVector guessedVariance_;
  RowVector variance_;
};

}  // namespace occam
