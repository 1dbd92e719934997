#include "occam/kmeans/seeding.h"

#include <algorithm>
#include <limits>
#include <numeric>

#include "occam/distance/distance.h"

namespace occam {
namespace {

Integers drawInProportion(const Vector& weights, int count, Random& random) {
  Vector totals(weights.size());
  std::partial_sum(weights.begin(), weights.end(), totals.begin());
  const Index last = totals.size() - 1;
  Integers draws(count);
  for (int& draw : draws) {
    const double target = random.uniform() * totals[last];
    draw = static_cast<int>(std::upper_bound(totals.data(), &totals[last], target) - totals.data());
  }
  return draws;
}

// Adds the candidate that leaves the least cost, and gives its row.
int addBest(const Matrix& X, const Integers& candidates, Vector& costs) {
  Matrix costsWith(candidates.size(), X.rows());
  for (Index i = 0; i < X.rows(); ++i) {
    for (Index t = 0; t < candidates.size(); ++t) {
      costsWith(t, i) = squaredDistance(X, i, X, candidates[t]);
    }
  }
  Index best = 0;
  Vector totals(candidates.size());
  for (Index t = 0; t < candidates.size(); ++t) {
    costsWith.row(t) = costsWith.row(t).cwiseMin(costs.transpose());
    totals[t] = costsWith.row(t).sum();
    if (totals[t] < totals[best]) best = t;
  }
  costs = costsWith.row(best);
  return candidates[best];
}

}  // namespace

Matrix randomCentres(const Matrix& X, int count, Random& random) {
  const Integers order = random.permutation(X.rows());
  Matrix centres(count, X.cols());
  for (int c = 0; c < count; ++c) centres.row(c) = X.row(order[c]);
  return centres;
}

Matrix spreadCentres(const Matrix& X, int count, Random& random) {
  const int drawCount = 2 + static_cast<int>(std::log(count));
  Vector costs = Vector::Constant(X.rows(), std::numeric_limits<double>::infinity());
  Matrix centres(count, X.cols());
  for (int c = 0; c < count; ++c) {
    const Integers candidates = c == 0 ? Integers::Constant(1, random.below(X.rows()))
                                       : drawInProportion(costs, drawCount, random);
    centres.row(c) = X.row(addBest(X, candidates, costs));
  }
  return centres;
}

}  // namespace occam
