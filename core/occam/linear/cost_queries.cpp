#include "occam/linear/cost_queries.h"

namespace occam {

void requireThetaFits(const std::vector<LinearCost>& costs, Index size, const char* name,
                      ErrorCode code) {
  const Index outputs = costs[0].loss.outputs * std::ssize(costs);
  const Index n = costs[0].design().cols();
  if (size == outputs * (n + 1)) return;
  fail(code, name, " has ", size, " numbers, but needs ", outputs * (n + 1),
       ": the intercept, then one for each of the ", n, " columns",
       outputs > 1 ? ", for each class in turn." : ".");
}

Vector shareOfTheta(const std::vector<LinearCost>& costs, size_t which, const double* theta) {
  const LinearCost& cost = costs[which];
  return cost.fromUserTheta(Eigen::Map<const Matrix>(theta + which * cost.size(), cost.loss.outputs,
                                                     cost.design().cols() + 1));
}

Vector costsAt(std::vector<LinearCost> costs, const Matrix& thetas) {
  requireThetaFits(costs, thetas.cols(), "theta", ErrorCode::BadInput);
  Vector totals = Vector::Zero(thetas.rows());
  Vector gradient;
  for (Index i = 0; i < thetas.rows(); ++i) {
    for (size_t k = 0; k < costs.size(); ++k) {
      totals[i] += costs[k].evaluate(shareOfTheta(costs, k, thetas.row(i).data()), gradient);
    }
  }
  return totals;
}

Vector gradientAt(std::vector<LinearCost> costs, const Vector& theta) {
  requireThetaFits(costs, theta.size(), "theta", ErrorCode::BadInput);
  Vector whole(theta.size());
  Vector gradient;
  for (Index k = 0; k < std::ssize(costs); ++k) {
    costs[k].evaluate(shareOfTheta(costs, k, theta.data()), gradient);
    const Matrix rows = costs[k].toUserTheta(gradient);
    whole.segment(k * rows.size(), rows.size()) =
        Eigen::Map<const Vector>(rows.data(), rows.size());
  }
  return whole;
}

}  // namespace occam
