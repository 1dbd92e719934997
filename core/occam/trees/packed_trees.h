#pragma once

#include <cstdint>
#include <vector>

#include "occam/trees/trees.h"

namespace occam {

// The finished trees of a growing forest, without loss, in as little as a quarter of their room.
// They must stand beside the model that is made from them.
class PackedTrees {
 public:
  explicit PackedTrees(int expectedCount) : expectedCount_(expectedCount) {}

  // Takes a single tree that predicts only at its leaves.
  void add(const Trees& tree);
  int count() const { return static_cast<int>(nodeCounts_.size()); }
  // The trees end to end.
  Trees unpack() const;

 private:
  void writeWhole(Index whole);
  void writeReal(double real);

  int expectedCount_;
  Index outputCount_ = 0;
  size_t voteCount_ = 0;
  Vector importances_;
  std::vector<int> nodeCounts_;
  std::vector<uint8_t> bytes_;
};

}  // namespace occam
