#include "occam/linear/linear_cost.h"

#include <algorithm>
#include <utility>

namespace occam {
namespace {

// Few enough that the rows are still in the cache when the gradient needs them again.
constexpr Index blockRows = 64;

}  // namespace

LinearCost::LinearCost(std::shared_ptr<const DesignMatrix> design, Loss ofLoss, Penalty ofPenalty,
                       bool hasIntercept)
    : loss(std::move(ofLoss)),
      penalty(ofPenalty),
      design_(std::move(design)),
      hasIntercept_(hasIntercept) {
  scores_.resize(blockRows, loss.outputs);
  bends_.resize(design_->rows(), loss.outputs);
}

[[clang::minsize]] LinearCost LinearCost::over(std::shared_ptr<const DesignMatrix> design) const {
  LinearCost copy = *this;
  copy.design_ = std::move(design);
  return copy;
}

double LinearCost::evaluate(const Vector& theta, Vector& gradient) {
  const Index m = design_->rows();
  gradient.setZero(size());
  double total = 0;
  for (Index first = 0; first < m; first += blockRows) {
    total += addLoss(theta, first, std::min(blockRows, m - first), gradient);
  }
  return total / double(m) + addPenalty(theta, double(m), gradient);
}

void LinearCost::estimateGradient(const Vector& theta, const int* examples, Index count,
                                  Vector& gradient) {
  gradient.setZero(size());
  for (Index k = 0; k < count; ++k) addLoss(theta, examples[k], 1, gradient);
  addPenalty(theta, double(count), gradient);
}

double LinearCost::addLoss(const Vector& theta, Index first, Index count, Vector& gradient) {
  design_->score(first, count, theta.data(), loss.outputs, scores_.data());
  const double total = loss.apply(first, count, scores_.data(), bends_.row(first).data());
  design_->accumulate(first, count, scores_.data(), loss.outputs, gradient.data());
  return total;
}

// Also turns the summed gradient of the loss into a mean.
double LinearCost::addPenalty(const Vector& theta, double examplesSeen, Vector& gradient) const {
  const auto m = double(design_->rows());
  const auto intercepts = theta.head(loss.outputs);
  const auto weights = theta.tail(size() - loss.outputs);
  auto ofIntercepts = gradient.head(intercepts.size());
  auto ofWeights = gradient.tail(weights.size());
  ofIntercepts = ofIntercepts / examplesSeen + penalty.intercept / m * intercepts;
  ofWeights = ofWeights * (1 / examplesSeen) + penalty.l2 / m * weights;
  if (!hasIntercept_) ofIntercepts.setZero();
  double total = 0;
  if (penalty.intercept > 0) total += penalty.intercept / 2 * intercepts.squaredNorm();
  if (penalty.l2 > 0) total += penalty.l2 / 2 * weights.squaredNorm();
  if (penalty.l1 > 0) {
    total += penalty.l1 * weights.lpNorm<1>();
    ofWeights += penalty.l1 / m * weights.cwiseSign();
  }
  return total / m;
}

Matrix LinearCost::toUserTheta(const Vector& theta) const {
  const Index n = design_->cols();
  Matrix user = Eigen::Map<const Matrix>(theta.data(), n + 1, loss.outputs).transpose();
  for (auto row : user.rowwise()) row[0] -= row.tail(n).dot(design_->shift());
  return user;
}

Vector LinearCost::fromUserTheta(const Matrix& userTheta) const {
  const Index n = design_->cols();
  Vector theta(size());
  Eigen::Map<Matrix>(theta.data(), n + 1, loss.outputs) = userTheta.transpose();
  for (Index k = 0; k < loss.outputs; ++k) {
    theta[k] = hasIntercept_ ? theta[k] + userTheta.row(k).tail(n).dot(design_->shift()) : 0;
  }
  return theta;
}

}  // namespace occam
