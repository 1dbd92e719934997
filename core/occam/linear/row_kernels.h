#pragma once

#include "occam/data/features.h"

// The two products in which a linear model spends its time. `weights` and `sums` have a row for
// each feature, and `scores` and `amounts` a row for each example. All have a column for each
// output.

namespace occam {

struct RowBlock {
  Index first;
  Index count;
  Index outputs;
};

// scores += X weights.
void addScores(const Features& X, RowBlock block, const double* weights, double* scores);
// sums += Xᵀ amounts.
void addRows(const Features& X, RowBlock block, const double* amounts, double* sums);

}  // namespace occam
