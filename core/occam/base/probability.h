#pragma once

#include <algorithm>
#include <cmath>

#include "occam/base/eigen.h"

namespace occam {

inline double sigmoid(double z) { return 1 / (1 + std::exp(-z)); }

// log(1 + e^z), without overflow.
inline double softplus(double z) { return std::max(z, 0.0) + std::log1p(std::exp(-std::abs(z))); }

// Turns each row of log scores into probabilities.
Matrix softmaxRows(Matrix scores);

// The column of each row's largest value. The first wins a tie.
Integers argmaxRows(const Matrix& scores);

}  // namespace occam
