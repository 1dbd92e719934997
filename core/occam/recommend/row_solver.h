#pragma once

#include <vector>

#include "occam/data/sparse.h"

namespace occam {

// The ridge regression at the heart of alternating least squares: one user's values given every
// item's, or the reverse. A row of values is a bias and then the factors. With z = (1, the other's
// factors) and y = the rating less the other's bias, it minimises over t
//   Σ (t·z − y)² + Σⱼ penaltyⱼ (tⱼ − priorⱼ)² + Σⱼ tⱼ² Σ variance(zⱼ),
// whose last term is the error to be expected from not knowing z exactly.
class RowSolver {
 public:
  // Without a bias, z begins with 0. The arguments must outlive the solver.
  RowSolver(const Matrix& others, const Matrix& otherVariances, const RowVector& penalty,
            bool hasBias);

  // `values` holds the prior, and is overwritten with the answer.
  void solve(const Sparse& ratings, Index row, Eigen::Ref<RowVector> values);

  // Of the latest solve: the cost's second derivative along each value, and Σ variance(zⱼ).
  const RowVector& curvature() const { return curvature_; }
  const RowVector& doubt() const { return doubt_; }

 private:
  void solveByValues(const int* columns, const double* ratings, Index count, double* values);
  void solveByRatings(const int* columns, const double* ratings, Index count, double* values);

  const Matrix& others_;
  const Matrix& otherVariances_;
  const RowVector& penalty_;
  double one_;
  RowVector curvature_;
  RowVector doubt_;
  RowVector scales_;
  std::vector<double> design_;
  std::vector<double> system_;
};

}  // namespace occam
