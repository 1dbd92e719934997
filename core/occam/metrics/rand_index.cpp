#include "occam/metrics/rand_index.h"

#include "occam/algebra/descending_order.h"
#include "occam/contract/scores.h"

namespace occam {
namespace {

double countPairsAlike(const Vector& groups) {
  const Integers order = descendingOrder(groups);
  double pairs = 0;
  double earlier = 0;
  for (Index k = 1; k < order.size(); ++k) {
    earlier = groups[order[k]] == groups[order[k - 1]] ? earlier + 1 : 0;
    pairs += earlier;
  }
  return pairs;
}

}  // namespace

double adjustedRandScore(const Labels& truth, const Labels& predicted) {
  requirePaired(truth.size(), predicted.size());
  const Vector first = truth.codes.cast<double>();
  const Vector second = predicted.codes.cast<double>();
  const double inFirst = countPairsAlike(first);
  const double inSecond = countPairsAlike(second);
  const double inBoth = countPairsAlike(first * predicted.classCount() + second);
  if (inBoth == inFirst && inBoth == inSecond) return 1;
  const double count = truth.size();
  const double byChance = inFirst * inSecond / (count * (count - 1) / 2);
  return (inBoth - byChance) / ((inFirst + inSecond) / 2 - byChance);
}

}  // namespace occam
