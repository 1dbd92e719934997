#include "occam/margins/smo.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "occam/distance/tiles.h"
#include "occam/margins/free_set.h"

namespace occam {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

}  // namespace

Smo::Smo(KernelCache& kernel, Vector y, const Vector& limits, double tol, bool shrinking)
    : kernel_(kernel),
      y_(std::move(y)),
      lower_(limits.cwiseMin(0)),
      upper_(limits.cwiseMax(0)),
      tol_(tol),
      shrinking_(shrinking),
      beta_(Vector::Zero(y_.size())),
      gradient_(y_) {
  activateAll();
}

void Smo::iterate() {
  transfer(riser_, bestPartner(riser_));
  ++iterations_;
  work_ += 10 * static_cast<double>(active_.size()) + 2 * static_cast<double>(y_.size()) + 100;
  // Most problems are solved before this.
  if (iterations_ > y_.size() / 2 && iterations_ % 3 == 0) leapIfWorthwhile();
  findExtremes();
  const bool isTimeToShrink = shrinking_ && iterations_ % 50 == 0;
  if (isTimeToShrink || hasConverged()) activateAll();
  if (isTimeToShrink && !hasConverged()) shrink();
}

void Smo::findExtremes() {
  double highest = -infinity;
  double lowest = infinity;
  for (const int i : active_) {
    const double gradient = gradient_[i];
    if (gradient > highest && canRise(i)) {
      highest = gradient;
      riser_ = i;
    }
    if (gradient < lowest && canFall(i)) lowest = gradient;
  }
  highest_ = highest;
  lowest_ = lowest;
}

// The squared distance between two examples in the kernel's space, kept above rounding noise.
double Smo::curvature(int i, int j, double similarity) const {
  const double lengths = kernel_.diagonal()[i] + kernel_.diagonal()[j];
  return std::max(lengths - 2 * similarity, 1e-15 * std::abs(lengths) + 1e-290);
}

// Second-order selection (Fan, Chen and Lin): the example with which the objective can gain most.
int Smo::bestPartner(int i) {
  const double* similarities = kernel_.row(i);
  int partner = i;
  double bestGain = -1;
  for (const int j : active_) {
    const double slope = highest_ - gradient_[j];
    if (slope <= 0 || !canFall(j)) continue;
    const double bend = curvature(i, j, similarities[j]);
    if (slope * slope <= bestGain * bend) continue;
    bestGain = slope * slope / bend;
    partner = j;
  }
  return partner;
}

// Moves weight from j to i: to the top of the parabola, or as far as their limits allow.
void Smo::transfer(int i, int j) {
  const Eigen::Map<const Vector> rowI(kernel_.row(i), y_.size());
  const Eigen::Map<const Vector> rowJ(kernel_.row(j), y_.size());
  const double roomI = upper_[i] - beta_[i];
  const double roomJ = beta_[j] - lower_[j];
  const double ideal = (gradient_[i] - gradient_[j]) / curvature(i, j, rowI[j]);
  const double amount = std::min(ideal, std::min(roomI, roomJ));
  beta_[i] = amount == roomI ? upper_[i] : beta_[i] + amount;
  beta_[j] = amount == roomJ ? lower_[j] : beta_[j] - amount;
  gradient_ -= amount * (rowI - rowJ);
}

void Smo::activateAll() {
  if (std::ssize(active_) < y_.size()) active_ = allRows(y_.size());
  findExtremes();
}

// Sets aside the examples that are pressed so hard against a limit that no pair would move them.
void Smo::shrink() {
  std::erase_if(active_, [&](int i) {
    return !(canRise(i) && gradient_[i] >= lowest_) && !(canFall(i) && gradient_[i] <= highest_);
  });
}

// On unscaled data or with a large C, pairs zigzag for millions of iterations. So once they have
// cost as much as it would, all the examples that are between their limits move together.
void Smo::leapIfWorthwhile() {
  std::vector<int> free;
  for (const int i : active_) {
    if (canRise(i) && canFall(i)) free.push_back(i);
  }
  const Index count = std::min(std::ssize(free), FreeSet::largest);
  const auto size = static_cast<double>(count);
  const double cost = size * (size * size / 2 + static_cast<double>(y_.size()));
  if (count < 3 || work_ - workAtLeap_ < cost) return;
  workAtLeap_ = work_ += cost;
  std::rotate(free.begin(), free.begin() + iterations_ % std::ssize(free), free.end());

  FreeSet set(count);
  for (Index a = 0; a < count; ++a) {
    const int i = free[a];
    const double* similarities = kernel_.row(i);
    for (Index b = 0; b < count; ++b) set.kernel(a, b) = similarities[free[b]];
    set.members[a] = {beta_[i], lower_[i], upper_[i], gradient_[i]};
  }
  set.climb();
  for (Index a = 0; a < count; ++a) {
    const int i = free[a];
    const Eigen::Map<const Vector> row(kernel_.row(i), y_.size());
    gradient_ -= (set.members[a].beta - beta_[i]) * row;
    beta_[i] = set.members[a].beta;
  }
}

// The examples between their limits lie on the margin. If there are none, a range will do.
double Smo::intercept() const {
  double sum = 0;
  int count = 0;
  for (int i = 0; i < y_.size(); ++i) {
    if (!canRise(i) || !canFall(i)) continue;
    sum += gradient_[i];
    ++count;
  }
  if (count > 0) return sum / count;
  // A class of weight 0 leaves one end of the range open.
  if (std::isinf(highest_)) return std::isinf(lowest_) ? 0 : lowest_;
  return std::isinf(lowest_) ? highest_ : (highest_ + lowest_) / 2;
}

}  // namespace occam
