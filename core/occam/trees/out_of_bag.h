#pragma once

#include "occam/trees/training_set.h"
#include "occam/trees/trees.h"

namespace occam {

// Tests each example on the trees that did not draw it: a held-out score with nothing held out.
class OutOfBag {
 public:
  OutOfBag(Matrix X, Index outputCount);

  void addVotes(const Trees& tree, const Vector& timesDrawn);
  // The mean vote for each example, or 0 if it has had none.
  Matrix meanVotes() const;
  // Accuracy or R² over the examples that have had a vote, if any has.
  std::optional<double> score(const TrainingSet& set) const;
  Index countWithoutVotes() const;

 private:
  Matrix X_;
  Matrix sums_;
  Integers voteCounts_;
};

}  // namespace occam
