#include "occam/trees/tree_grower.h"

#include <algorithm>
#include <cmath>

namespace occam {
namespace {

int featuresToDraw(const GrowthOptions& options, Index cols) {
  double count = static_cast<double>(cols);
  if (options.maxFeatures) {
    if (const auto* rule = std::get_if<FeatureRule>(&*options.maxFeatures)) {
      count = *rule == FeatureRule::Sqrt ? std::sqrt(count) : std::log2(count);
    } else {
      count = std::get<CountOrShare<1>>(*options.maxFeatures).of(cols);
    }
  }
  return std::max(static_cast<int>(count), 1);
}

SplitLimits limitsOf(const GrowthOptions& options, const TrainingSet& set, const Vector& weights) {
  return {featuresToDraw(options, set.columns.cols()),
          static_cast<int>(std::ceil(options.minSamplesLeaf.of(weights.size()))),
          options.minWeightFractionLeaf * weights.sum()};
}

// Midway between the two sides, unless they are so close that midway rounds to the upper.
double thresholdOf(const NodeSplit& split, const RankedColumns& columns) {
  const double low = columns.valuesOf(split.feature)[split.lastLeftRank];
  const double high = columns.valuesOf(split.feature)[split.firstRightRank];
  const double middle = low / 2 + high / 2;
  return middle >= low && middle < high ? middle : low;
}

}  // namespace

TreeGrower::TreeGrower(const TrainingSet& set, const Vector& weights, const GrowthOptions& options,
                       GrowthOrder order, Random random)
    : set_(set),
      options_(options),
      order_(order),
      limits_(limitsOf(options, set, weights)),
      sample_(set, weights),
      splitter_(set, limits_, random),
      rows_(weights.size()),
      rightRows_(weights.size()),
      ranks_(weights.size()),
      predictions_{set.outputCount()} {
  int count = 0;
  for (int row = 0; row < weights.size(); ++row) {
    rows_[count] = row;
    count += weights[row] > 0;
  }
  addLeaf(0, count, 0);
}

bool TreeGrower::canGrow() const {
  return !waiting_.empty() && (!options_.maxLeafNodes || leafCount_ < *options_.maxLeafNodes);
}

int TreeGrower::grow() {
  const int index = takeNextLeaf();
  nodes_[index].left = static_cast<int>(nodes_.size());
  const Node parent = nodes_[index];
  const int leftCount = partition(parent);
  addLeaf(parent.first, leftCount, parent.depth + 1);
  addLeaf(parent.first + leftCount, parent.count - leftCount, parent.depth + 1);
  ++leafCount_;
  totalGain_ += parent.split.gain;
  return index;
}

void TreeGrower::addLeaf(int first, int count, int depth) {
  sample_.gather(std::span(rows_).subspan(first, count));
  sample_.addPredictionTo(predictions_);
  nodes_.push_back({first, count, depth, sample_.weight, sample_.impurity});
  if (sample_.isPure || !maySplit(nodes_.back())) return;

  // By default even a split that gains nothing is made: XOR needs one before any split can gain.
  const std::optional<NodeSplit> split = splitter_.findBest(sample_);
  constexpr double roundingAllowance = 1 + 1e-12;
  if (!split || asImpurity(split->gain) * roundingAllowance < options_.minImpurityDecrease) return;
  nodes_.back().split = *split;
  waiting_.push_back(static_cast<int>(nodes_.size()) - 1);
  if (order_ == GrowthOrder::BestFirst) {
    std::ranges::push_heap(waiting_, [&](int a, int b) { return comesLater(a, b); });
  }
}

bool TreeGrower::maySplit(const Node& node) const {
  return (!options_.maxDepth || node.depth < *options_.maxDepth) &&
         node.count >= options_.minSamplesSplit.of(set_.columns.rows()) &&
         node.count / 2 >= limits_.leafSamples;
}

int TreeGrower::takeNextLeaf() {
  if (order_ == GrowthOrder::BestFirst) {
    std::ranges::pop_heap(waiting_, [&](int a, int b) { return comesLater(a, b); });
  }
  const int leaf = waiting_.back();
  waiting_.pop_back();
  return leaf;
}

bool TreeGrower::comesLater(int leaf, int other) const {
  const double gain = nodes_[leaf].split.gain;
  const double otherGain = nodes_[other].split.gain;
  return gain < otherGain || (gain == otherGain && leaf > other);
}

// Rows stay in rising order, so that reading a column for them runs forward through memory.
int TreeGrower::partition(const Node& node) {
  const int lastLeftRank = node.split.lastLeftRank;
  const std::span<int> rows = std::span(rows_).subspan(node.first, node.count);
  set_.columns.readRanks(node.split.feature, rows, ranks_.data());
  const int* rank = ranks_.data();
  int* left = rows.data();
  int* right = rightRows_.data();
  for (const int row : rows) {
    const bool goesLeft = *rank++ <= lastLeftRank;
    *left = *right = row;
    left += goesLeft;
    right += !goesLeft;
  }
  std::copy(rightRows_.data(), right, left);
  return static_cast<int>(left - rows.data());
}

void TreeGrower::prune() {
  if (options_.ccpAlpha == 0) return;
  // What each branch gains beyond the price of its extra leaves. Children are settled first.
  std::vector<double> profits(nodes_.size());
  for (size_t index = nodes_.size(); index-- > 0;) {
    Node& node = nodes_[index];
    if (node.left == noChild) continue;
    const double profit = asImpurity(node.split.gain) - options_.ccpAlpha + profits[node.left] +
                          profits[node.left + 1];
    profits[index] = std::max(profit, 0.0);
    if (profit <= 0) node.left = noChild;
  }
  leafCount_ = 1;
  totalGain_ = 0;
  for (const int index : survivingNodes()) {
    if (nodes_[index].left == noChild) continue;
    ++leafCount_;
    totalGain_ += nodes_[index].split.gain;
  }
}

double TreeGrower::asImpurity(double gain) const {
  return set_.unscaleImpurity(gain / nodes_[0].weight);
}

double TreeGrower::impurity() const {
  return asImpurity(std::max(nodes_[0].weight * nodes_[0].impurity - totalGain_, 0.0));
}

std::vector<int> TreeGrower::survivingNodes() const {
  std::vector<char> survives(nodes_.size());
  survives[0] = 1;
  std::vector<int> survivors;
  for (int index = 0; index < std::ssize(nodes_); ++index) {
    if (!survives[index]) continue;
    survivors.push_back(index);
    if (const int left = nodes_[index].left; left != noChild)
      survives[left] = survives[left + 1] = 1;
  }
  return survivors;
}

Trees TreeGrower::pack(const std::vector<int>& survivors, bool predictsAtLeavesOnly) const {
  const Index count = std::ssize(survivors);
  std::vector<int> placeOf(nodes_.size());
  for (int place = 0; place < count; ++place) placeOf[survivors[place]] = place;
  Trees packed{static_cast<int>(set_.columns.cols()),
               Vector::Zero(set_.columns.cols()),
               Integers::Zero(1),
               Integers::Constant(count, noFeature),
               Vector::Constant(count, noFeature),
               Integers::Constant(count, noChild),
               {set_.outputCount()}};
  for (Index place = 0; place < count; ++place) {
    const Node& node = nodes_[survivors[place]];
    if (node.left != noChild) {
      packed.feature[place] = node.split.feature;
      packed.threshold[place] = thresholdOf(node.split, set_.columns);
      packed.childrenLeft[place] = placeOf[node.left];
      packed.featureImportances[node.split.feature] += node.split.gain;
    }
    if (node.left == noChild || !predictsAtLeavesOnly) {
      predictions_.forEachIn(survivors[place],
                             [&](int k, double vote) { packed.predictions.add(k, vote); });
    }
    packed.predictions.endRow();
  }
  packed.featureImportances = sharesOf(std::move(packed.featureImportances));
  return packed;
}

Trees TreeGrower::bareTree() const { return pack(survivingNodes(), true); }

Tree TreeGrower::tree() const {
  const std::vector<int> survivors = survivingNodes();
  const Index count = std::ssize(survivors);
  Tree tree{pack(survivors, false), Integers(count), Vector(count), Vector(count),
            Vector::Zero(count)};
  for (Index place = 0; place < count; ++place) {
    const Node& node = nodes_[survivors[place]];
    tree.nNodeSamples[place] = node.count;
    tree.weightedNNodeSamples[place] = node.weight;
    tree.impurity[place] = set_.unscaleImpurity(node.impurity);
    if (node.left == noChild) continue;
    const double below = set_.columns.valuesOf(node.split.feature)[node.split.lastLeftRank];
    tree.margin[place] = tree.threshold[place] - below;
  }
  return tree;
}

}  // namespace occam
