#pragma once

#include <span>
#include <vector>

#include "occam/trees/training_set.h"

namespace occam {

// What an example adds to the side of a split that it falls on. For a classifier, the slot stands
// for its class and the amount is its weight. A regressor has one slot, which sums weighted
// targets.
struct Contribution {
  double weight;
  double amount;
  int slot;
};

// The examples of one node, gathered once for all the features that will be tried.
class NodeSample {
 public:
  NodeSample(const TrainingSet& set, const Vector& weights);

  void gather(std::span<const int> nodeRows);
  // Appends a row: the share of each class, or the predicted value.
  void addPredictionTo(Sparse& predictions) const;

  std::span<const int> rows;
  std::vector<Contribution> contributions;
  // The amount in each slot. Only the classes that are present have one.
  std::vector<double> totals;
  double weight = 0;
  double impurity = 0;
  bool isPure = false;

 private:
  void gatherClasses();
  void gatherTargets();

  const TrainingSet& set_;
  const Vector& weights_;
  std::vector<int> classOfSlot_;
  std::vector<int> slotOfClass_;
  double prediction_ = 0;
};

}  // namespace occam
