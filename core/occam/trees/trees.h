#pragma once

#include <span>
#include <vector>

#include "occam/base/probability.h"
#include "occam/contract/codec.h"

namespace occam {

// What scikit-learn puts in a leaf's entries.
inline constexpr int noChild = -1;
inline constexpr int noFeature = -2;

// One tree or many, end to end in flat arrays with an entry for each node. Children come after
// their parent, and the right child just after the left.
struct Trees {
  int nFeaturesIn = 0;
  Vector featureImportances;
  Integers roots;
  Integers feature;
  Vector threshold;
  Integers childrenLeft;
  // A row for each node: the share of each class, or the predicted value. A forest fills only
  // the rows of leaves.
  Sparse predictions;

  void declare(FieldList& field);
  void restore(Index outputCount) const;

  Index nodeCount() const { return feature.size(); }
  bool isLeaf(Index node) const { return childrenLeft[node] == noChild; }
  Integers childrenRight() const;
  int getNLeaves() const;
  int getDepth() const;

  // The leaf of one tree that each row reaches, counting from that tree's root.
  Integers leavesOf(const Matrix& X, Index tree) const;
  // Takes these rows of X down from their nodes, and adds the leaves' predictions to their sums.
  void addVotes(const Matrix& X, std::span<const int> rows, Integers nodes, Matrix& sums) const;
  Matrix meanVotes(const Matrix& X) const;
};

// Scales importances to a sum of 1, unless all are 0.
Vector sharesOf(Vector amounts);

// A single tree, with what is known of the examples at each node.
struct Tree : Trees {
  Integers nNodeSamples;
  Vector weightedNNodeSamples;
  Vector impurity;
  // How far each threshold is from the nearest value below it, which decides how it may be rounded.
  Vector margin;

  void declare(FieldList& field);
  void restore(Index outputCount) const;

  Matrix value() const { return predictions.toDense(); }
  Integers apply(const Matrix& X) const { return leavesOf(X, 0); }
};

// Makes a classifier of a tree or a forest.
template <class Base>
struct ClassifierOf : Base {
  Classes classes;

  void declare(FieldList& field) {
    field("classes", classes, "The labels, sorted.");
    Base::declare(field);
  }
  void restore() const {
    requireIntact(!classes.empty() && areSortedAndDistinct(classes), "classes");
    Base::restore(std::ssize(classes));
  }
  Matrix predictProba(const Matrix& X) const { return this->meanVotes(X); }
  Labels predict(const Matrix& X) const { return {classes, argmaxRows(predictProba(X))}; }
};

template <class Base>
struct RegressorOf : Base {
  void restore() const { Base::restore(1); }
  Vector predict(const Matrix& X) const { return this->meanVotes(X).col(0); }
};

}  // namespace occam
