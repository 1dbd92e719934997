#include "occam/linear/lasso_solver.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "occam/algebra/cholesky.h"

namespace occam {
namespace {

constexpr double triflingWork = 1e6;
constexpr double affordableWork = 1e8;
constexpr int sweepsOfNonzero = 5;

double softThreshold(double value, double threshold) {
  return std::copysign(std::max(std::abs(value) - threshold, 0.0), value) + 0.0;
}

}  // namespace

LassoSolver::LassoSolver(const Features& columns, Vector theta, Vector slopes, Vector bends,
                         Penalty penalty, bool hasIntercept)
    : columns_(columns),
      theta_(std::move(theta)),
      slopes_(std::move(slopes)),
      bends_(std::move(bends)),
      totalBend_(bends_.sum()),
      means_(Vector::Zero(columns.rows())),
      variances_(columns.rows()),
      penalty_(penalty) {
  const bool centres = hasIntercept && totalBend_ > 0;
  for (Index j = 0; j < columns.rows(); ++j) {
    double squares = 0;
    columns.forEachIn(j, [&](int i, double value) { squares += bends_[i] * value * value; });
    requireFiniteSquares(squares);
    if (centres) means_[j] = columns.rowDot(j, bends_.data()) / totalBend_;
    variances_[j] = std::max(squares - totalBend_ * means_[j] * means_[j], 1e-14 * squares);
  }
  meanLength_ = columns.dense()
                    ? double(columns.cols())
                    : 1 + double(columns.sparse()->data.size()) / double(columns.rows());
  if (centres) theta_[0] += drift_ = -slopes_.sum() / totalBend_;
}

double LassoSolver::slopeOf(Index column) const {
  return columns_.rowDot(column, slopes_.data()) + drift_ * totalBend_ * means_[column] +
         penalty_.l2 * theta_[column + 1];
}

void LassoSolver::move(Index column, double change) {
  theta_[column + 1] += change;
  theta_[0] -= change * means_[column];
  drift_ -= change * means_[column];
  if (const Matrix* dense = columns_.dense()) {
    slopes_ += change * dense->row(column).transpose().cwiseProduct(bends_);
  } else {
    columns_.forEachIn(column, [&](int i, double x) { slopes_[i] += change * bends_[i] * x; });
  }
}

double LassoSolver::update(Index column) {
  const double bend = variances_[column] + penalty_.l2;
  const double before = theta_[column + 1];
  double after = bend > 0 ? softThreshold(bend * before - slopeOf(column), penalty_.l1) / bend : 0;
  if (penalty_.isPositive) after = std::max(after, 0.0);
  if (after == before) return 0;
  move(column, after - before);
  return bend * (after - before) * (after - before) / 2;
}

double LassoSolver::sweep() {
  double gain = 0;
  for (Index j = 0; j < columns_.rows(); ++j) gain += update(j);
  unspentWork_ += 2 * meanLength_ * double(columns_.rows());
  return gain;
}

std::vector<int> LassoSolver::nonzeroColumns() const {
  std::vector<int> chosen;
  for (int j = 0; j < columns_.rows(); ++j) {
    if (theta_[j + 1] != 0) chosen.push_back(j);
  }
  return chosen;
}

Matrix LassoSolver::hessianOf(const std::vector<int>& chosen) const {
  Matrix hessian = Matrix::Zero(std::ssize(chosen), std::ssize(chosen));
  Vector weighted(bends_.size());
  for (Index a = 0; a < hessian.rows(); ++a) {
    const int j = chosen[a];
    weighted = -means_[j] * bends_;
    columns_.forEachIn(j, [&](int i, double value) { weighted[i] += bends_[i] * value; });
    for (Index b = 0; b < a; ++b) hessian(a, b) = columns_.rowDot(chosen[b], weighted.data());
    // A little stiffer than it is, in case the columns are dependent.
    hessian(a, a) = (variances_[j] + penalty_.l2) * (1 + 1e-12);
  }
  return hessian;
}

// With the signs fixed the cost is a parabola. Goes to its lowest point, or until a coefficient
// reaches zero, and then holds that one there and goes on.
bool LassoSolver::settle(double work) {
  const std::vector<int> chosen = nonzeroColumns();
  const auto size = double(chosen.size());
  const double productWork = size * size / 2 * meanLength_;
  const double solveWork = size * size * size / 6 + 3 * size * meanLength_;
  if (productWork + solveWork > work) return false;
  unspentWork_ = 0;
  Matrix hessian = hessianOf(chosen);
  Cholesky cholesky;
  Vector direction(hessian.rows());
  for (int solves = 1; solves * solveWork <= work + productWork; ++solves) {
    if (!cholesky.factor(hessian)) return false;
    for (Index a = 0; a < direction.size(); ++a) {
      const double value = theta_[chosen[a] + 1];
      direction[a] = value == 0 ? 0 : -slopeOf(chosen[a]) - std::copysign(penalty_.l1, value);
    }
    cholesky.solveInPlace(direction.data());
    double length = 1;
    Index stopper = -1;
    for (Index a = 0; a < direction.size(); ++a) {
      const double reach = -theta_[chosen[a] + 1] / direction[a];
      if (reach > 0 && reach < length) std::tie(length, stopper) = std::pair(reach, a);
    }
    for (Index a = 0; a < direction.size(); ++a) {
      move(chosen[a], a == stopper ? -theta_[chosen[a] + 1] : length * direction[a]);
    }
    if (stopper < 0) return true;
    hessian.row(stopper).setZero();
    hessian.col(stopper).setZero();
    hessian(stopper, stopper) = 1;
  }
  return false;
}

bool LassoSolver::improve(double negligible) {
  // Small moves prove little, since creeping looks the same: hence the margin.
  const bool isCalm = sweep() <= 1e-6 * negligible;
  if (isCalm && std::exchange(isSettled_, false)) return true;
  const std::vector<int> chosen = nonzeroColumns();
  for (int round = 0; round < sweepsOfNonzero && !isCalm; ++round) {
    for (const int j : chosen) update(j);
    unspentWork_ += 2 * meanLength_ * double(chosen.size());
  }
  isSettled_ = settle(unspentWork_ + (isCalm ? affordableWork : triflingWork)) || isCalm;
  return false;
}

}  // namespace occam
