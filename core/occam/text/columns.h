#pragma once

#include <vector>

#include "occam/data/sparse.h"

namespace occam {

// Moves column j to newColumn[j], in place, and drops the columns that are sent to -1.
void renumberColumns(Sparse& rows, const std::vector<int>& newColumn, Index columnCount);

}  // namespace occam
