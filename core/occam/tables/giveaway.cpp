#include "occam/tables/giveaway.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "occam/algebra/descending_order.h"
#include "occam/base/random.h"
#include "occam/contract/scores.h"

namespace occam {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

// For each value, how many are larger, or else how many distinct ones are.
Vector ranksOf(const Vector& values, bool countsDistinct) {
  const Integers order = descendingOrder(values);
  Vector ranks = Vector::Zero(values.size());
  for (Index i = 1; i < order.size(); ++i) {
    const double before = ranks[order[i - 1]];
    const double next = countsDistinct ? before + 1 : double(i);
    ranks[order[i]] = values[order[i]] == values[order[i - 1]] ? before : next;
  }
  return ranks;
}

// Each row's nearest other row, or -1 if it is alone in its category.
Integers nearestOthers(const Vector& keys, bool areOrdered) {
  const Integers order = descendingOrder(keys);
  const auto distance = [&](Index i, Index other) {
    if (other < 0 || other >= order.size()) return infinity;
    const double a = keys[order[i]];
    const double b = keys[order[other]];
    if (a == b) return 0.0;
    return areOrdered ? std::abs(a - b) : infinity;
  };
  Integers nearest(order.size());
  for (Index i = 0; i < order.size(); ++i) {
    const Index other = distance(i, i - 1) <= distance(i, i + 1) ? i - 1 : i + 1;
    nearest[order[i]] = distance(i, other) < infinity ? order[other] : -1;
  }
  return nearest;
}

double scoreClasses(const Vector& classes, const Integers& nearest) {
  Vector sizes = Vector::Zero(classes.size());
  Vector found = sizes;
  for (Index i = 0; i < classes.size(); ++i) {
    ++sizes[Index(classes[i])];
    found[Index(classes[i])] += nearest[i] >= 0 && classes[nearest[i]] == classes[i];
  }
  double recalls = 0;
  double count = 0;
  for (Index k = 0; k < sizes.size(); ++k) {
    // No other row could tell a class of one.
    if (sizes[k] < 2) continue;
    recalls += found[k] / sizes[k];
    ++count;
  }
  return count < 2 ? 0 : (recalls - 1) / (count - 1);
}

double scoreRanks(const Vector& ranks, const Integers& nearest) {
  double total = 0;
  for (const double rank : ranks) total += rank;
  if (total == 0) return 0;
  Vector guesses(ranks.size());
  for (Index i = 0; i < ranks.size(); ++i) {
    guesses[i] = nearest[i] < 0 ? total / double(ranks.size()) : ranks[nearest[i]];
  }
  return rSquared(ranks, guesses);
}

}  // namespace

double strengthAlone(const ColumnKeys& column, const ColumnKeys& target) {
  Vector keys(column.values.size());
  Vector answers(keys.size());
  Index count = 0;
  // Shuffled, or rows that tie would find their class beside them in a sorted table.
  for (const int row : Random(0).permutation(keys.size())) {
    if (std::isnan(target.values[row])) continue;
    keys[count] = std::isnan(column.values[row]) ? infinity : column.values[row];
    answers[count++] = target.values[row];
  }
  keys.conservativeResize(count);
  answers.conservativeResize(count);
  const Integers nearest = nearestOthers(keys, column.areOrdered);
  const Vector ranks = ranksOf(answers, !target.areOrdered);
  return std::max(0.0, (target.areOrdered ? scoreRanks : scoreClasses)(ranks, nearest));
}

}  // namespace occam
