#include "occam/trees/node_sample.h"

#include <algorithm>
#include <cmath>

#include "occam/trees/running_median.h"

namespace occam {

NodeSample::NodeSample(const TrainingSet& set, const Vector& weights)
    : contributions(weights.size()),
      set_(set),
      weights_(weights),
      slotOfClass_(set.outputCount(), -1) {}

void NodeSample::gather(std::span<const int> nodeRows) {
  rows = nodeRows;
  if (set_.hasClasses()) {
    gatherClasses();
  } else {
    gatherTargets();
  }
}

void NodeSample::gatherClasses() {
  for (const int label : classOfSlot_) slotOfClass_[label] = -1;
  classOfSlot_.clear();
  totals.clear();
  // Fetching comes first and by itself, so that rows far apart in memory are awaited together.
  Contribution* next = contributions.data();
  const int* labels = set_.labels.codes.data();
  const double* weights = weights_.data();
  for (const int row : rows) *next++ = {weights[row], weights[row], labels[row]};
  for (Contribution& example : std::span(contributions.data(), next)) {
    const int label = example.slot;
    int& slot = slotOfClass_[label];
    if (slot < 0) {
      slot = static_cast<int>(totals.size());
      classOfSlot_.push_back(label);
      totals.push_back(0);
    }
    totals[slot] += example.weight;
    example.slot = slot;
  }
  weight = 0;
  for (const double total : totals) weight += total;
  impurity = 0;
  for (const double total : totals) {
    const double share = total / weight;
    impurity += share * (set_.criterion == Criterion::Gini ? 1 - share : -std::log2(share));
  }
  isPure = totals.size() == 1;
}

void NodeSample::gatherTargets() {
  // Measuring from one of the targets keeps the digits that a large offset would take.
  const double origin = set_.targets[rows[0]];
  double sum = 0;
  double sumOfWeights = 0;
  bool areAlike = true;
  for (const int row : rows) {
    sum += weights_[row] * (set_.targets[row] - origin);
    sumOfWeights += weights_[row];
    areAlike &= set_.targets[row] == origin;
  }
  weight = sumOfWeights;
  isPure = areAlike;
  const double mean = origin + sum / weight;
  prediction_ = mean;
  impurity = 0;
  if (isPure) return;

  const bool isPoisson = set_.criterion == Criterion::Poisson;
  double total = 0;
  double loss = 0;
  Contribution* next = contributions.data();
  for (const int row : rows) {
    const double target = isPoisson ? set_.targets[row] : set_.targets[row] - mean;
    const double amount = weights_[row] * target;
    *next++ = {weights_[row], amount, 0};
    total += amount;
    if (target != 0) loss += amount * (isPoisson ? std::log(target / mean) : target);
  }
  totals.assign(1, total);
  if (set_.criterion == Criterion::AbsoluteError) {
    RunningMedian all;
    for (const int row : rows) all.add(set_.targets[row] - origin, static_cast<int>(weights_[row]));
    prediction_ = origin + all.median();
    loss = all.totalDistance();
  }
  impurity = std::max(loss, 0.0) / weight;
}

void NodeSample::addPredictionTo(Sparse& predictions) const {
  if (!set_.hasClasses()) predictions.add(0, set_.unscaleTarget(prediction_));
  for (size_t slot = 0; slot < classOfSlot_.size(); ++slot) {
    predictions.add(classOfSlot_[slot], totals[slot] / weight);
  }
  predictions.endRow();
}

}  // namespace occam
