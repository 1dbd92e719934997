#pragma once

#include "occam/trees/ranked_columns.h"
#include "occam/trees/tree_options.h"

namespace occam {

enum class Criterion { Gini, Entropy, SquaredError, AbsoluteError, Poisson };

// The examples in the form that trees grow on. All the trees of a forest share one.
struct TrainingSet {
  TrainingSet(const ClassifierTreeOptions& options, const Matrix& X, Labels y);
  TrainingSet(const RegressorTreeOptions& options, const Matrix& X, const Vector& y);

  bool hasClasses() const { return labels.size() > 0; }
  // How many numbers a leaf predicts.
  Index outputCount() const { return hasClasses() ? labels.classCount() : 1; }
  // From the units of `targets` to the user's.
  double unscaleTarget(double target) const;
  double unscaleImpurity(double impurity) const;

  RankedColumns columns;
  Criterion criterion;
  Vector weights;
  // For a classifier.
  Labels labels;
  // For a regressor: y / 2^exponent, which is exact, and keeps squares from overflowing or
  // vanishing.
  Vector targets;
  int exponent = 0;
};

}  // namespace occam
