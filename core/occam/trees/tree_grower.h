#pragma once

#include <vector>

#include "occam/trees/splitter.h"
#include "occam/trees/trees.h"

namespace occam {

// Best first, each tree on the way is the best greedy tree of its size. Depth first reaches a tree
// of the same kind sooner, as its examples stay in the cache.
enum class GrowthOrder { BestFirst, DepthFirst };

// CART: starts from one leaf, and replaces a leaf by a question and two leaves until none can be.
class TreeGrower {
 public:
  // `set` and `weights` must outlive the grower. An example of weight 0 takes no part.
  TreeGrower(const TrainingSet& set, const Vector& weights, const GrowthOptions& options,
             GrowthOrder order, Random random);

  bool canGrow() const;
  // Splits the next leaf, and returns its index.
  int grow();
  // Cost-complexity pruning: keeps the subtree with the least impurity + ccpAlpha × leaves.
  void prune();

  int leafCount() const { return leafCount_; }
  // The mean impurity of the leaves, by weight.
  double impurity() const;
  Tree tree() const;
  // Only what prediction needs.
  Trees bareTree() const;

 private:
  struct Node {
    // Its examples are this stretch of rows_.
    int first;
    int count;
    int depth;
    double weight;
    double impurity;
    NodeSplit split{};
    int left = noChild;
  };

  void addLeaf(int first, int count, int depth);
  bool maySplit(const Node& node) const;
  // Moves the examples that go left to the front of the node's stretch, and counts them.
  int partition(const Node& node);
  int takeNextLeaf();
  bool comesLater(int leaf, int other) const;
  double asImpurity(double gain) const;
  std::vector<int> survivingNodes() const;
  Trees pack(const std::vector<int>& survivors, bool predictsAtLeavesOnly) const;

  const TrainingSet& set_;
  GrowthOptions options_;
  GrowthOrder order_;
  SplitLimits limits_;
  NodeSample sample_;
  Splitter splitter_;
  std::vector<int> rows_;
  // Working space for partition().
  std::vector<int> rightRows_;
  std::vector<int> ranks_;
  std::vector<Node> nodes_;
  Sparse predictions_;
  // The leaves that have a split waiting: a heap, or a stack.
  std::vector<int> waiting_;
  int leafCount_ = 1;
  double totalGain_ = 0;
};

}  // namespace occam
