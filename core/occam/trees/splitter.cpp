#include "occam/trees/splitter.h"

#include <algorithm>
#include <numeric>

namespace occam {
namespace {

// A histogram has a bin for each rank: a count, a weight, and then the amount in each slot.
enum BinField { Count, Weight, Amounts };

size_t binWidth(const NodeSample& node) { return Amounts + node.totals.size(); }

// The best cut so far in one sweep.
class Sweep {
 public:
  Sweep(const NodeSample& node, const SplitLimits& limits)
      : weight_(node.weight),
        leastWeight_(std::max(limits.leafWeight, std::numeric_limits<double>::min())),
        leastCount_(limits.leafSamples),
        mostCount_(static_cast<int>(node.rows.size()) - limits.leafSamples) {}

  // Tries a cut just above `rank`, and then counts these examples as being on the right.
  void pass(int rank, int count, double weight, const auto& measure) {
    const double leftWeight = weight_ - rightWeight_;
    if (rank != lastRank_ && rightCount_ >= leastCount_ && rightCount_ <= mostCount_ &&
        rightWeight_ >= leastWeight_ && leftWeight >= leastWeight_) {
      const double gain = measure.gain(rightWeight_, leftWeight);
      if (gain >= best_.gain) best_ = {0, rank, lastRank_, gain};
    }
    lastRank_ = rank;
    rightCount_ += count;
    rightWeight_ += weight;
  }

  NodeSplit finish(int lowestRank, const auto& measure) {
    pass(lowestRank, 0, 0, measure);
    return best_;
  }

 private:
  double weight_;
  double leastWeight_;
  int leastCount_;
  int mostCount_;
  int lastRank_ = 0;
  int rightCount_ = 0;
  double rightWeight_ = 0;
  NodeSplit best_;
};

}  // namespace

Splitter::Splitter(const TrainingSet& set, SplitLimits limits, Random random)
    : set_(set),
      limits_(limits),
      random_(random),
      features_(random_.permutation(set.columns.cols())),
      ranks_(set.columns.rows()),
      places_(set.columns.rows()),
      sorter_(set.columns.rows()) {}

std::optional<NodeSplit> Splitter::findBest(const NodeSample& node) {
  NodeSplit best;
  bool hasVaried = false;
  // Drawing goes on past the limit while every feature drawn is constant.
  for (Index i = 0; i < features_.size() && (i < limits_.features || !hasVaried); ++i) {
    std::swap(features_[i], features_[i + random_.below(features_.size() - i)]);
    readFeature(node, features_[i]);
    if (low_ == high_) continue;
    hasVaried = true;
    NodeSplit split = sweep(node);
    split.feature = features_[i];
    if (isBetter(split, best)) best = split;
  }
  if (best.gain == noGain) return std::nullopt;
  best.gain = std::max(best.gain, 0.0);
  return best;
}

// Of two equal splits, the one with more room between its sides is the less likely to be luck.
bool Splitter::isBetter(const NodeSplit& split, const NodeSplit& other) const {
  const auto roomOf = [&](const NodeSplit& cut) {
    const double distinct = static_cast<double>(set_.columns.valuesOf(cut.feature).size());
    return (cut.firstRightRank - cut.lastLeftRank) / distinct;
  };
  return split.gain > other.gain || (split.gain == other.gain && roomOf(split) > roomOf(other));
}

void Splitter::readFeature(const NodeSample& node, int feature) {
  count_ = node.rows.size();
  set_.columns.readRanks(feature, node.rows, ranks_.data());
  int low = ranks_[0];
  int high = low;
  for (const int rank : std::span(ranks_.data(), count_)) {
    low = std::min(low, rank);
    high = std::max(high, rank);
  }
  low_ = low;
  high_ = high;
}

// No cut sends the lowest value to the right, so a sweep need not visit the examples that have it.
// In pictures and word counts they are the great majority.
void Splitter::setAsideLowest() {
  int* ranks = ranks_.data();
  int* places = places_.data();
  const int low = low_;
  size_t kept = 0;
  for (size_t place = 0, count = count_; place < count; ++place) {
    const int rank = ranks[place];
    ranks[kept] = rank;
    places[kept] = static_cast<int>(place);
    kept += rank != low;
  }
  count_ = kept;
}

NodeSplit Splitter::sweep(const NodeSample& node) {
  switch (set_.criterion) {
    case Criterion::Gini:
      return sweepWith<Gini>(node);
    case Criterion::Entropy:
      return sweepWith<Entropy>(node);
    case Criterion::SquaredError:
      return sweepWith<SquaredError>(node);
    case Criterion::Poisson:
      return sweepWith<Poisson>(node);
    case Criterion::AbsoluteError:
      break;
  }
  std::iota(places_.data(), places_.data() + count_, 0);
  sorter_.sort(ranks_, places_, count_, low_, high_);
  return sweepInOrder(node, AbsoluteError(node, {places_.data(), count_}));
}

// Where many examples share few values, adding them up by value is quicker than sorting them.
template <class Measure>
NodeSplit Splitter::sweepWith(const NodeSample& node) {
  const Measure measure(node, rightTotals_);
  setAsideLowest();
  if (static_cast<size_t>(high_ - low_) < 4 * count_ / binWidth(node)) {
    fillHistogram(node);
    return sweepHistogram(node, measure);
  }
  sorter_.sort(ranks_, places_, count_, low_, high_);
  return sweepInOrder(node, measure);
}

template <class Measure>
NodeSplit Splitter::sweepInOrder(const NodeSample& node, Measure measure) const {
  Sweep threshold(node, limits_);
  for (size_t i = count_; i-- > 0;) {
    const Contribution& example = node.contributions[places_[i]];
    threshold.pass(ranks_[i], 1, example.weight, measure);
    measure.moveRight(example.slot, example.amount);
  }
  return threshold.finish(low_, measure);
}

void Splitter::fillHistogram(const NodeSample& node) {
  const size_t width = binWidth(node);
  histogram_.assign((high_ - low_ + 1) * width, 0);
  const Contribution* examples = node.contributions.data();
  const int* place = places_.data();
  double* bins = histogram_.data();
  const int low = low_;
  for (const int rank : std::span(ranks_.data(), count_)) {
    const Contribution& example = examples[*place++];
    double* bin = bins + (rank - low) * width;
    Eigen::Map<Eigen::Array2d>(bin + Count) += Eigen::Array2d(1, example.weight);
    bin[Amounts + example.slot] += example.amount;
  }
}

template <class Measure>
NodeSplit Splitter::sweepHistogram(const NodeSample& node, Measure measure) const {
  Sweep threshold(node, limits_);
  const int slots = static_cast<int>(node.totals.size());
  for (int rank = high_; rank > low_; --rank) {
    const double* bin = histogram_.data() + (rank - low_) * (Amounts + slots);
    if (bin[Count] == 0) continue;
    threshold.pass(rank, static_cast<int>(bin[Count]), bin[Weight], measure);
    for (int slot = 0; slot < slots; ++slot) measure.moveRight(slot, bin[Amounts + slot]);
  }
  return threshold.finish(low_, measure);
}

}  // namespace occam
