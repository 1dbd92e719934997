#pragma once

#include <limits>
#include <vector>

#include "occam/base/eigen.h"

namespace occam {

struct Neighbor {
  double distance = std::numeric_limits<double>::infinity();
  int index = std::numeric_limits<int>::max();

  // Of two at the same distance, the earlier example counts as the nearer.
  bool operator<(const Neighbor& other) const {
    return distance < other.distance || (distance == other.distance && index < other.index);
  }
};

// The k nearest of the neighbours offered so far, nearest first.
class Shortlist {
 public:
  explicit Shortlist(Index k) : best_(k) {}

  // Starts again. It is known that k neighbours lie within `reach`.
  void clear(double reach = std::numeric_limits<double>::infinity()) {
    for (Neighbor& neighbor : best_) neighbor = {reach};
    count_ = 0;
  }

  // The one to beat.
  const Neighbor& last() const { return best_.back(); }
  const std::vector<Neighbor>& neighbors() const { return best_; }

  void offer(Neighbor candidate) {
    if (!(candidate < last())) return;
    if (count_ < best_.size()) ++count_;
    size_t place = count_ - 1;
    for (; place > 0 && candidate < best_[place - 1]; --place) best_[place] = best_[place - 1];
    best_[place] = candidate;
  }

 private:
  std::vector<Neighbor> best_;
  size_t count_ = 0;
};

}  // namespace occam
