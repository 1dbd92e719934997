#pragma once

#include <span>

#include "occam/trees/trees.h"

// Takes many rows down a tree at once.

namespace occam {

// Moves each of these rows of X from its node to the leaf that it reaches.
Integers descend(const Trees& trees, const Matrix& X, std::span<const int> rows, Integers nodes);

// Short runs of consecutive rows, each with the box that holds it. The neighbours in a plot's grid
// answer most questions alike, so one test of the box stands for them all.
class RowRuns {
 public:
  RowRuns(const Matrix& X, std::span<const int> rows);

  // For each row, the node at which its run first divides, or the leaf that the whole run reaches.
  Integers partingNodes(const Trees& trees, int root) const;

 private:
  Index rowCount_;
  Matrix lows_;
  Matrix highs_;
};

}  // namespace occam
