#include "occam/selection/split.h"

#include <cmath>
#include <numeric>

#include "occam/algebra/descending_order.h"
#include "occam/base/limits.h"

namespace occam {
namespace {

// How much of its share a class still lacks when each of its rows comes up. To serve the greatest
// needs first is to round the shares by their largest remainders.
Vector needsOf(const Integers& rows, Index count, const Labels& strata, bool takesEveryClass) {
  std::vector<double> sizes(strata.classCount());
  std::vector<int> served(strata.classCount());
  for (const int row : rows) ++sizes[strata.codes[row]];
  Vector needs(rows.size());
  for (Index i = 0; i < rows.size(); ++i) {
    const int k = strata.codes[rows[i]];
    needs[i] = sizes[k] * count / rows.size() - served[k];
    if (served[k]++ == 0 && takesEveryClass) needs[i] += count;
  }
  return needs;
}

// The slack stops 7% of 100, which is 7.000000000000001, from rounding up to 8.
double countOf(double size, const char* name, int rows, bool roundsUp) {
  constexpr double slack = 1e-7;
  if (size < 1) return roundsUp ? std::ceil(size * rows - slack) : std::floor(size * rows + slack);
  if (size == std::floor(size)) return size;
  fail(ErrorCode::BadOption, name, " is ", size, ". Give a share below 1, or a whole number.");
}

}  // namespace

Integers Shuffling::order(Index count, uint32_t stream) const {
  if (shuffle) return Random(randomState, stream).permutation(count);
  Integers rows(count);
  std::iota(rows.data(), rows.data() + count, 0);
  return rows;
}

Split draw(const Integers& rows, Index count, const Labels* strata, bool takesEveryClass) {
  if (!strata) return {rows.head(count), rows.tail(rows.size() - count)};
  const Integers byNeed = descendingOrder(needsOf(rows, count, *strata, takesEveryClass));
  std::vector<char> isTaken(rows.size());
  for (Index i = 0; i < count; ++i) isTaken[byNeed[i]] = 1;
  Split split{Integers(count), Integers(rows.size() - count)};
  for (Index i = 0, taken = 0, left = 0; i < rows.size(); ++i) {
    (isTaken[i] ? split.train[taken++] : split.test[left++]) = rows[i];
  }
  return split;
}

Split splitIndices(int count, const SplitOptions& options) {
  const auto& [testSize, trainSize, stratify, shuffling] = options;
  if (count < 2) {
    fail(ErrorCode::BadInput, "A split needs at least 2 examples, but there are ", count, ".");
  }
  requireRoomFor("The list of rows", count, 1);
  if (stratify) requireLabelForEach(count, *stratify);
  double test = countOf(testSize.value_or(0.25), "testSize", count, true);
  const double train = trainSize ? countOf(*trainSize, "trainSize", count, false) : count - test;
  if (trainSize && !testSize) test = count - train;
  if (train < 1 || test < 1 || train + test > count) {
    fail(ErrorCode::BadOption, "testSize and trainSize ask for ", test, " and ", train, " of the ",
         count, " examples. Each part needs at least 1, and they cannot overlap.");
  }
  const Labels* strata = stratify ? &*stratify : nullptr;
  Split split = draw(shuffling.order(count), Index(train), strata, true);
  if (train + test < count) split.test = draw(split.test, Index(test), strata, false).train;
  return split;
}

}  // namespace occam
