#pragma once

#include "occam/base/eigen.h"
#include "occam/data/labels.h"

// The scores that every classifier and regressor reports.

namespace occam {

// Refuses truth and predictions that are empty or of different lengths.
void requirePaired(Index truthCount, Index predictedCount);

double accuracy(const Labels& truth, const Labels& predicted);

// For a constant truth, 1 if it is matched exactly and 0 if not.
double rSquared(const Vector& truth, const Vector& predicted);

}  // namespace occam
