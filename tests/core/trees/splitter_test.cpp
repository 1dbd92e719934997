#include "occam/trees/splitter.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "occam/trees/bootstrap.h"
#include "occam/trees/decision_tree.h"
#include "occam/trees/random_forest.h"

namespace occam {
namespace {

std::vector<int> upTo(int count) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

// Whole numbers below `levels`. Few levels lead to histograms, and many to sorting.
Matrix drawLevels(Random& random, int rows, int cols, int levels) {
  return Matrix::NullaryExpr(rows, cols, [&] { return 1.0 * random.below(levels); });
}

double lossOf(const TrainingSet& set, const Vector& weights, const std::vector<int>& rows) {
  NodeSample sample(set, weights);
  sample.gather(rows);
  return sample.weight * sample.impurity;
}

void expectTheBestOfAllSplits(const TrainingSet& set, const Matrix& X, Random& random) {
  const Vector weights = drawLevels(random, X.rows(), 1, 3).array() + 1;
  const std::vector<int> rows = upTo(X.rows());
  const int leastLeaf = 1 + random.below(3);
  double least = HUGE_VAL;
  for (Index cell = 0; cell < X.size(); ++cell) {
    std::array<std::vector<int>, 2> sides;
    for (const int row : rows) sides[X(row, cell % X.cols()) > X.data()[cell]].push_back(row);
    if (std::ssize(sides[0]) < leastLeaf || std::ssize(sides[1]) < leastLeaf) continue;
    least = std::min(least, lossOf(set, weights, sides[0]) + lossOf(set, weights, sides[1]));
  }
  NodeSample node(set, weights);
  node.gather(rows);
  const NodeSplit split =
      Splitter(set, {2, leastLeaf, 0}, random).findBest(node).value_or(NodeSplit{});
  EXPECT_NEAR(split.gain, lossOf(set, weights, rows) - least, 1e-9);
}

TEST(Splitter, FindsWhatTryingEverySplitFinds) {
  Random random(1);
  for (const int rows : {20, 70}) {
    for (const int levels : {3, 12, 1000}) {
      const Matrix X = drawLevels(random, rows, 2, levels);
      const Vector y = drawLevels(random, rows, 1, 3).array() + 1;
      for (const auto criterion : {ClassCriterion::Gini, ClassCriterion::Entropy}) {
        const Labels labels{{1.0, 2.0, 3.0}, y.cast<int>().array() - 1};
        expectTheBestOfAllSplits({ClassifierTreeOptions{{}, criterion}, X, labels}, X, random);
      }
      for (const auto criterion :
           {ValueCriterion::SquaredError, ValueCriterion::AbsoluteError, ValueCriterion::Poisson}) {
        expectTheBestOfAllSplits({RegressorTreeOptions{{}, criterion}, X, y}, X, random);
      }
    }
  }
}

TEST(RankSorter, EqualsAStableSort) {
  Random random(2);
  RankSorter sorter(3000);
  for (const int size : {1, 7, 40, 41, 300, 3000}) {
    for (const int span : {1, 2, 256, 257, 5000, 100'000'000}) {
      std::vector<int> ranks(3000);
      for (int i = 0; i < size; ++i) ranks[i] = 9 + random.below(span);
      std::vector<int> expected = upTo(size);
      std::ranges::stable_sort(expected, {}, [&](int i) { return ranks[i]; });
      std::vector<int> sorted = ranks;
      std::vector<int> places = upTo(3000);
      sorter.sort(sorted, places, size, 9, 8 + span);
      for (int i = 0; i < size; ++i) {
        ASSERT_EQ(places[i], expected[i]);
        ASSERT_EQ(sorted[i], ranks[expected[i]]);
      }
    }
  }
}

TEST(Bootstrap, DrawsInProportionToWeight) {
  Random random(3);
  const Vector counts = Bootstrap(Vector{{0, 1, 0, 3, 0}}, 40'000).draw(random);
  EXPECT_EQ(counts[1] + counts[3], 40'000);
  EXPECT_NEAR(counts[1], 10'000, 300);
}

TEST(Trees, RefuseBranchesThatLoopOrLeave) {
  Random random(4);
  const Matrix X = drawLevels(random, 60, 3, 20);
  RandomForestRegressorTrainer::Options options;
  options.nEstimators = 3;
  options.oobScore = true;
  options.ccpAlpha = 0.1;
  const auto intact = fit(RandomForestRegressorTrainer(options, X, X.col(0)));
  intact.restore();
  for (const int child : {-5, 0, 2, intact.roots[1], static_cast<int>(intact.nodeCount()) - 1}) {
    auto damaged = intact;
    damaged.childrenLeft[0] = child;
    EXPECT_THROW(damaged.restore(), Error);
  }
  auto tree = fit(DecisionTreeRegressorTrainer({}, X, X.col(0)));
  EXPECT_EQ(tree.predict(X), X.col(0));
  tree.feature[0] = 3;
  EXPECT_THROW(tree.restore(), Error);
}

}  // namespace
}  // namespace occam
