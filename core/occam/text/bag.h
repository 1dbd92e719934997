#pragma once

#include <vector>

#include "occam/data/sparse.h"

namespace occam {

// Counts the terms of one document after another, into the rows of a sparse matrix.
class Bag {
 public:
  // Ignores -1, which stands for an unknown term.
  void add(int id) {
    if (id < 0) return;
    if (static_cast<size_t>(id) >= counts_.size()) counts_.resize(2 * static_cast<size_t>(id) + 64);
    if (counts_[id]++ == 0) ids_.push_back(id);
  }

  // Appends the counts as a row, in the order that the terms first came, and starts afresh.
  void emptyInto(Sparse& rows) {
    for (const int id : ids_) {
      rows.add(id, counts_[id]);
      counts_[id] = 0;
    }
    rows.endRow();
    ids_.clear();
  }

 private:
  std::vector<int> counts_;
  std::vector<int> ids_;
};

}  // namespace occam
