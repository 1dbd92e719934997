#include "occam/trees/packed_trees.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <numeric>

// A node starts with a whole number, whose remainder says what follows and whose quotient is:
//   Question   the feature; then the distance to the left child, and the threshold
//   PureLeaf   the output that gets a vote of 1
//   MixedLeaf  how many votes there are; then the output and the size of each
// A whole number takes a byte for each 7 bits, with the top bit set on all but the last.

namespace occam {
namespace {

enum NodeKind { Question, PureLeaf, MixedLeaf, KindCount };

constexpr int more = 128;
// A forest that is stopped early should not have claimed the room of a huge one.
constexpr double mostReserved = 1e8;

int readWhole(const uint8_t*& next) {
  int whole = 0;
  int shift = 0;
  for (; *next >= more; shift += 7) whole |= (*next++ - more) << shift;
  return whole | (*next++ << shift);
}

double readReal(const uint8_t*& next) {
  double real = 0;
  std::memcpy(&real, next, sizeof real);
  next += sizeof real;
  return real;
}

}  // namespace

void PackedTrees::writeWhole(Index whole) {
  for (; whole >= more; whole /= more) bytes_.push_back(static_cast<uint8_t>(more + whole % more));
  bytes_.push_back(static_cast<uint8_t>(whole));
}

void PackedTrees::writeReal(double real) {
  for (const uint8_t byte : std::bit_cast<std::array<uint8_t, sizeof real>>(real)) {
    bytes_.push_back(byte);
  }
}

void PackedTrees::add(const Trees& tree) {
  const Sparse& votes = tree.predictions;
  for (Index node = 0; node < tree.nodeCount(); ++node) {
    const int first = votes.indptr[node];
    const int count = votes.indptr[node + 1] - first;
    if (!tree.isLeaf(node)) {
      writeWhole(Question + KindCount * tree.feature[node]);
      writeWhole(tree.childrenLeft[node] - node);
      writeReal(tree.threshold[node]);
    } else if (count == 1 && votes.data[first] == 1) {
      writeWhole(PureLeaf + KindCount * votes.indices[first]);
    } else {
      writeWhole(MixedLeaf + KindCount * count);
      votes.forEachIn(node, [&](int output, double vote) {
        writeWhole(output);
        writeReal(vote);
      });
    }
  }
  if (nodeCounts_.empty()) {
    outputCount_ = votes.cols;
    importances_ = Vector::Zero(tree.nFeaturesIn);
    // Trees are much alike in size, and growing by doubling would leave holes.
    const double expected = 1.1 * expectedCount_ * static_cast<double>(bytes_.size());
    bytes_.reserve(static_cast<size_t>(std::min(expected, mostReserved)));
  }
  importances_ += tree.featureImportances;
  voteCount_ += votes.data.size();
  nodeCounts_.push_back(static_cast<int>(tree.nodeCount()));
}

Trees PackedTrees::unpack() const {
  const Index total = std::accumulate(nodeCounts_.begin(), nodeCounts_.end(), 0);
  Trees all{static_cast<int>(importances_.size()),
            sharesOf(importances_),
            Integers(count()),
            Integers(total),
            Vector(total),
            Integers(total),
            {outputCount_, std::vector<int>(total + 1), std::vector<int>(voteCount_),
             std::vector<double>(voteCount_)}};
  Sparse& votes = all.predictions;
  const uint8_t* next = bytes_.data();
  for (int tree = 0, node = 0, vote = 0; tree < count(); ++tree) {
    all.roots[tree] = node;
    for (const int end = node + nodeCounts_[tree]; node < end; votes.indptr[++node] = vote) {
      const int head = readWhole(next);
      const int kind = head % KindCount;
      const int number = head / KindCount;
      const bool isLeaf = kind != Question;
      all.feature[node] = isLeaf ? noFeature : number;
      all.childrenLeft[node] = isLeaf ? noChild : node + readWhole(next);
      all.threshold[node] = isLeaf ? noFeature : readReal(next);
      if (kind == PureLeaf) {
        votes.indices[vote] = number;
        votes.data[vote++] = 1;
      }
      for (int i = 0; kind == MixedLeaf && i < number; ++i) {
        votes.indices[vote] = readWhole(next);
        votes.data[vote++] = readReal(next);
      }
    }
  }
  return all;
}

}  // namespace occam
