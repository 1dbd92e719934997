#pragma once

#include <vector>

#include "occam/data/sparse.h"

namespace occam {

// Counts the terms of one document after another, into the rows of a sparse matrix.
class Bag {
 public:
  // Appends a row of counts, in the order that the terms first come. Each id is below `rows.cols`,
  // or is -1 for an unknown term, which is ignored.
  void countInto(Sparse& rows, std::vector<int> ids);

 private:
  // All zero between documents.
  std::vector<int> counts_;
};

}  // namespace occam
