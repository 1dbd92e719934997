#include "occam/trees/bootstrap.h"

#include <cmath>
#include <numeric>

#include "occam/base/limits.h"

namespace occam {

Bootstrap::Bootstrap(const Vector& weights, Index draws) : rows_(weights.size()), draws_(draws) {
  requireRoomFor("The sample that maxSamples asks for", draws, 1);
  if (weights.minCoeff() == weights.maxCoeff()) return;
  totals_.resize(rows_);
  std::partial_sum(weights.data(), weights.data() + rows_, totals_.begin());
}

Vector Bootstrap::draw(Random& random) const {
  Vector counts = Vector::Zero(rows_);
  if (totals_.empty()) {
    for (Index i = 0; i < draws_; ++i) counts[random.below(rows_)] += 1;
    return counts;
  }
  // Sums of exponential gaps are uniform draws already in order, so one pass finds their rows.
  std::vector<double> points(draws_ + 1);
  double end = 0;
  for (double& point : points) point = end -= std::log(1 - random.uniform());
  points.pop_back();
  const double scale = totals_.back() / end;
  Index row = 0;
  for (const double point : points) {
    while (totals_[row] <= point * scale && totals_[row] < totals_.back()) ++row;
    counts[row] += 1;
  }
  return counts;
}

}  // namespace occam
