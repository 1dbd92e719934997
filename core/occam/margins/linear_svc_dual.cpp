#include "occam/margins/linear_svc_dual.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace occam {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

double squaredNormOf(const Sparse& X, Index row) {
  const int first = X.indptr[row];
  return Eigen::Map<const Vector>(X.data.data() + first, X.indptr[row + 1] - first).squaredNorm();
}

}  // namespace

DualCoordinateDescent::DualCoordinateDescent(const Features& X, Vector signs, const Vector& costs,
                                             DualDescentSettings settings)
    : DualCoordinateDescent(&X, X.sparse(), std::move(signs), costs, settings) {}

DualCoordinateDescent::DualCoordinateDescent(const Sparse& X, Vector signs, const Vector& costs,
                                             DualDescentSettings settings)
    : DualCoordinateDescent(nullptr, &X, std::move(signs), costs, settings) {}

DualCoordinateDescent::DualCoordinateDescent(const Features* X, const Sparse* sparse, Vector signs,
                                             const Vector& costs, DualDescentSettings settings)
    : X_(X),
      sparse_(sparse),
      settings_(settings),
      random_(settings.seed),
      signs_(std::move(signs)),
      squaredNorms_(signs_.size()),
      alpha_(Vector::Zero(signs_.size())),
      weights_(Vector::Zero(sparse ? sparse->cols : X->cols())) {
  for (Index i = 0; i < signs_.size(); ++i) {
    squaredNorms_[i] = (sparse ? squaredNormOf(*sparse, i) : X->dense()->row(i).squaredNorm()) +
                       settings.interceptScaling * settings.interceptScaling;
  }
  setCosts(costs);
}

// The plain hinge caps each multiplier. The squared hinge penalises it instead.
double DualCoordinateDescent::ceilingOf(Index row) const {
  return settings_.loss == HingeLoss::Plain || costs_[row] == 0 ? costs_[row] : infinity;
}

double DualCoordinateDescent::ridgeOf(Index row) const {
  return settings_.loss == HingeLoss::Plain ? 0 : 0.5 / costs_[row];
}

double DualCoordinateDescent::decision(Index row) const {
  const double* weights = weights_.data();
  return (sparse_ ? sparse_->rowDot(row, weights) : X_->rowDot(row, weights)) + intercept();
}

void DualCoordinateDescent::moveAlpha(Index row, double value) {
  const double amount = (value - alpha_[row]) * signs_[row];
  if (amount == 0) return;
  alpha_[row] = value;
  biasWeight_ += amount * settings_.interceptScaling;
  if (sparse_) return sparse_->addRowTo(row, amount, weights_.data());
  X_->addRowTo(row, amount, weights_.data());
}

void DualCoordinateDescent::setCosts(const Vector& costs) {
  costs_ = costs;
  order_.clear();
  for (int i = 0; i < costs.size(); ++i) {
    if (costs[i] > 0) order_.push_back(i);
  }
  warmStart(alpha_);
}

void DualCoordinateDescent::warmStart(const Vector& alpha) {
  for (Index i = 0; i < alpha_.size(); ++i) moveAlpha(i, std::clamp(alpha[i], 0.0, ceilingOf(i)));
  reactivateAll();
}

void DualCoordinateDescent::reactivateAll() {
  activeCount_ = std::ssize(order_);
  shrinkBelow_ = -infinity;
  shrinkAbove_ = infinity;
}

bool DualCoordinateDescent::sweep() {
  const bool seesAll = activeCount_ == std::ssize(order_);
  double lowest = 0;
  double highest = 0;
  random_.shuffle(order_.data(), activeCount_);
  for (Index place = 0; place < activeCount_; ++place) {
    const int i = order_[place];
    const double gradient = signs_[i] * decision(i) - 1 + ridgeOf(i) * alpha_[i];
    const bool isHeldAtBound =
        (alpha_[i] == 0 && gradient >= 0) || (alpha_[i] == ceilingOf(i) && gradient <= 0);
    if (!isHeldAtBound) {
      lowest = std::min(lowest, gradient);
      highest = std::max(highest, gradient);
      const double best = alpha_[i] - gradient / (squaredNorms_[i] + ridgeOf(i));
      moveAlpha(i, std::clamp(best, 0.0, ceilingOf(i)));
    } else if (gradient > shrinkAbove_ || gradient < shrinkBelow_) {
      std::swap(order_[place--], order_[--activeCount_]);
    }
  }
  violation_ = highest - lowest;
  shrinkBelow_ = lowest < 0 ? lowest : -infinity;
  shrinkAbove_ = highest > 0 ? highest : infinity;
  if (violation_ > settings_.tolerance) return false;
  reactivateAll();
  return seesAll;
}

bool DualCoordinateDescent::solve(int maxSweeps) {
  for (int done = 0; done < maxSweeps; ++done) {
    if (sweep()) return true;
  }
  return false;
}

double DualCoordinateDescent::dualValue() const {
  double value = -0.5 * (weights_.squaredNorm() + biasWeight_ * biasWeight_);
  for (const int i : order_) value += alpha_[i] * (1 - 0.5 * ridgeOf(i) * alpha_[i]);
  return value;
}

}  // namespace occam
