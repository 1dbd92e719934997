#include "occam/trees/trees.h"

#include <algorithm>
#include <numeric>

#include "occam/base/limits.h"
#include "occam/trees/descent.h"

namespace occam {
namespace {

std::vector<int> allRowsOf(const Matrix& X) {
  std::vector<int> rows(X.rows());
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

}  // namespace

void Trees::declare(FieldList& field) {
  field("nFeaturesIn", nFeaturesIn, "How many columns X had.");
  field("featureImportances", featureImportances, "Each feature's share of the fall in impurity.");
  field("roots", roots, "The first node of each tree.");
  field("feature", feature, "The column that each node tests, or −2 at a leaf.");
  field("threshold", threshold, "An example goes left if its value is at most this.");
  field("childrenLeft", childrenLeft, "Each node's left child, or −1 at a leaf.");
  field.internal("predictions", predictions);
}

void Trees::restore(Index outputCount) const {
  const Index count = nodeCount();
  requireIntact(nFeaturesIn > 0 && featureImportances.size() == nFeaturesIn && roots.size() > 0 &&
                    threshold.size() == count && childrenLeft.size() == count &&
                    predictions.rows() == count && predictions.cols == outputCount,
                "node arrays");
  // Each node is reached once, and from an earlier one, so every walk ends.
  std::vector<char> isReached(count);
  const auto reach = [&](Index node, Index from) {
    requireIntact(node > from && node < count && !isReached[node], "branches");
    isReached[node] = 1;
  };
  for (const int root : roots) reach(root, -1);
  for (Index node = 0; node < count; ++node) {
    requireIntact(isReached[node], "branches");
    if (isLeaf(node)) continue;
    requireIntact(feature[node] >= 0 && feature[node] < nFeaturesIn, "features");
    reach(childrenLeft[node], node);
    reach(childrenLeft[node] + 1, node);
  }
}

Integers Trees::childrenRight() const {
  return childrenLeft.unaryExpr([](int left) { return left == noChild ? noChild : left + 1; });
}

int Trees::getNLeaves() const { return static_cast<int>((nodeCount() + roots.size()) / 2); }

int Trees::getDepth() const {
  Integers depths = Integers::Zero(nodeCount());
  for (Index node = 0; node < nodeCount(); ++node) {
    if (isLeaf(node)) continue;
    depths[childrenLeft[node]] = depths[childrenLeft[node] + 1] = depths[node] + 1;
  }
  return depths.maxCoeff();
}

Integers Trees::leavesOf(const Matrix& X, Index tree) const {
  requireColumns(X.cols(), nFeaturesIn);
  const int root = roots[tree];
  return descend(*this, X, allRowsOf(X), Integers::Constant(X.rows(), root)).array() - root;
}

void Trees::addVotes(const Matrix& X, std::span<const int> rows, Integers nodes,
                     Matrix& sums) const {
  const Integers leaves = descend(*this, X, rows, std::move(nodes));
  for (Index i = 0; i < leaves.size(); ++i) {
    double* sum = sums.row(rows[i]).data();
    predictions.forEachIn(leaves[i], [=](int output, double vote) { sum[output] += vote; });
  }
}

Matrix Trees::meanVotes(const Matrix& X) const {
  requireColumns(X.cols(), nFeaturesIn);
  requireRoomFor("The table of votes", X.rows(), predictions.cols);
  Matrix sums = Matrix::Zero(X.rows(), predictions.cols);
  const std::vector<int> rows = allRowsOf(X);
  // A block of rows stays in the cache while every tree votes on it.
  const size_t blockSize = std::clamp<size_t>(65536 / X.cols(), 128, 2048);
  for (size_t first = 0; first < rows.size(); first += blockSize) {
    const auto block = std::span(rows).subspan(first, std::min(blockSize, rows.size() - first));
    const RowRuns runs(X, block);
    for (const int root : roots) addVotes(X, block, runs.partingNodes(*this, root), sums);
  }
  sums /= static_cast<double>(roots.size());
  return sums;
}

Vector sharesOf(Vector amounts) {
  if (const double total = amounts.sum(); total > 0) amounts /= total;
  return amounts;
}

void Tree::declare(FieldList& field) {
  Trees::declare(field);
  field("nNodeSamples", nNodeSamples, "How many examples reached each node.");
  field("weightedNNodeSamples", weightedNNodeSamples, "Their total weight.");
  field("impurity", impurity, "Their impurity, by the criterion.");
  field.internal("margin", margin);
}

void Tree::restore(Index outputCount) const {
  Trees::restore(outputCount);
  const Index count = nodeCount();
  requireIntact(roots.size() == 1 && nNodeSamples.size() == count && impurity.size() == count &&
                    weightedNNodeSamples.size() == count && margin.size() == count,
                "node arrays");
}

}  // namespace occam
