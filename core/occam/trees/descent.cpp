#include "occam/trees/descent.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace occam {
namespace {

constexpr Index runLength = 16;
// Grids have few columns. With more, finding the boxes costs more than they save.
constexpr Index widestGrid = 16;

}  // namespace

// All go down a level at a time, so that no step waits on a guess or on the step before.
Integers descend(const Trees& trees, const Matrix& X, std::span<const int> rows, Integers nodes) {
  const int* left = trees.childrenLeft.data();
  const int* feature = trees.feature.data();
  const double* threshold = trees.threshold.data();
  std::vector<int> walking(rows.size());
  int* end = walking.data();
  for (int i = 0; i < std::ssize(rows); ++i) {
    *end = i;
    end += left[nodes[i]] != noChild;
  }
  while (end != walking.data()) {
    const std::span<const int> level(walking.data(), end);
    end = walking.data();
    for (const int i : level) {
      const int node = nodes[i];
      const int child = left[node] + (X(rows[i], feature[node]) > threshold[node]);
      nodes[i] = child;
      *end = i;
      end += left[child] != noChild;
    }
  }
  return nodes;
}

RowRuns::RowRuns(const Matrix& X, std::span<const int> rows) : rowCount_(std::ssize(rows)) {
  if (X.cols() > widestGrid) return;
  lows_ = Matrix::Constant(rowCount_ / runLength, X.cols(), HUGE_VAL);
  highs_ = -lows_;
  for (Index i = 0; i < lows_.rows() * runLength; ++i) {
    const Index run = i / runLength;
    for (Index j = 0; j < X.cols(); ++j) {
      lows_(run, j) = std::min(lows_(run, j), X(rows[i], j));
      highs_(run, j) = std::max(highs_(run, j), X(rows[i], j));
    }
  }
}

Integers RowRuns::partingNodes(const Trees& trees, int root) const {
  Integers nodes = Integers::Constant(rowCount_, root);
  for (Index run = 0; run < lows_.rows(); ++run) {
    int node = root;
    while (!trees.isLeaf(node)) {
      const bool allGoRight = lows_(run, trees.feature[node]) > trees.threshold[node];
      if (!allGoRight && highs_(run, trees.feature[node]) > trees.threshold[node]) break;
      node = trees.childrenLeft[node] + allGoRight;
    }
    std::fill_n(&nodes[run * runLength], runLength, node);
  }
  return nodes;
}

}  // namespace occam
