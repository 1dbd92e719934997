#pragma once

#include <span>
#include <vector>

#include "occam/distance/tiles.h"
#include "occam/neighbors/shortlist.h"

namespace occam {

// Halves the points again and again along their widest coordinate, down to single tiles. A search
// skips every box that is farther away than the neighbours it already has.
class KdTree {
 public:
  explicit KdTree(const Matrix& X);

  template <class Term>
  void search(const double* query, Shortlist& shortlist) const;

 private:
  // A child is a fork's number, or ~tile for a leaf.
  struct Fork {
    std::array<int, 2> children;
    // Each side's earliest example, which settles ties without a visit.
    std::array<int, 2> earliest;
  };

  int grow(const Matrix& X, Index begin, Index end);
  template <class Term>
  void visit(int node, const double* query, Shortlist& shortlist) const;

  Index columns_;
  std::vector<int> order_;
  std::vector<Fork> forks_;
  // For each fork and column: the lowest value on either side, then the highest on either side.
  std::vector<double> boxes_;
  int root_;
  Tiles tiles_;
};

}  // namespace occam
