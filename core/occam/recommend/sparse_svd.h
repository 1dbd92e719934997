#pragma once

#include "occam/base/random.h"
#include "occam/data/sparse.h"

namespace occam {

struct SingularVectors {
  // A row for each column of the table. Orthonormal columns, or zero past the table's rank.
  Matrix vectors;
  RowVector values;
};

// The leading right singular vectors, roughly: a fixed number of rounds of orthogonal iteration.
SingularVectors leadingSingularVectors(const Sparse& table, Index count, int rounds,
                                       Random& random);

}  // namespace occam
