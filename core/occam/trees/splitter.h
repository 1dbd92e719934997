#pragma once

#include <optional>
#include <vector>

#include "occam/trees/criteria.h"
#include "occam/trees/rank_sorter.h"

namespace occam {

// A cut between two values of a feature that are neighbours within a node.
struct NodeSplit {
  int feature = 0;
  int lastLeftRank = 0;
  int firstRightRank = 0;
  // The fall in weight × impurity.
  double gain = noGain;
};

struct SplitLimits {
  int features;
  int leafSamples;
  double leafWeight;
};

// Tries every threshold of every feature drawn, and keeps the best.
class Splitter {
 public:
  Splitter(const TrainingSet& set, SplitLimits limits, Random random);

  std::optional<NodeSplit> findBest(const NodeSample& node);

 private:
  void readFeature(const NodeSample& node, int feature);
  void setAsideLowest();
  NodeSplit sweep(const NodeSample& node);
  template <class Measure>
  NodeSplit sweepWith(const NodeSample& node);
  template <class Measure>
  NodeSplit sweepInOrder(const NodeSample& node, Measure measure) const;
  template <class Measure>
  NodeSplit sweepHistogram(const NodeSample& node, Measure measure) const;
  void fillHistogram(const NodeSample& node);
  bool isBetter(const NodeSplit& split, const NodeSplit& other) const;

  const TrainingSet& set_;
  SplitLimits limits_;
  Random random_;
  Integers features_;
  // The feature being tried: for `count_` examples, the rank and the place within the node.
  std::vector<int> ranks_;
  std::vector<int> places_;
  size_t count_ = 0;
  int low_ = 0;
  int high_ = 0;
  RankSorter sorter_;
  std::vector<double> histogram_;
  std::vector<double> rightTotals_;
};

}  // namespace occam
