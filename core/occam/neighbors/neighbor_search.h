#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "occam/distance/sketch.h"
#include "occam/neighbors/kd_tree.h"

namespace occam {

// Finds exactly the neighbours that measuring every example would: with a k-d tree when there are
// few columns, and by screening with a sketch when there are many.
class NeighborSearch {
 public:
  // Is given each query's row and its neighbours, nearest first.
  using Receiver = std::function<void(Index, std::span<const Neighbor>)>;

  NeighborSearch(std::shared_ptr<const Matrix> examples, Distance metric);

  void find(const Matrix& queries, Index k, const Receiver& receive) const;

 private:
  // These compare points by Manhattan distance or by squared distance.
  template <class Term>
  void searchTree(const KdTree& tree, const Matrix& queries, Index k,
                  const Receiver& receive) const;
  void screenThenMeasure(const Matrix& queries, Index k, const Receiver& receive) const;
  void measureAllManhattan(const Matrix& queries, Index k, const Receiver& receive) const;

  Distance metric_;
  std::shared_ptr<const Matrix> points_;
  std::optional<KdTree> tree_;
  Sketch sketch_;
};

}  // namespace occam
