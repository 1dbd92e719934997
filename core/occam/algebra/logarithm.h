#pragma once

#include <span>

#include "occam/base/eigen.h"

namespace occam {

// Replaces each x by log(x + offset), to within an ulp, and gives how many it has replaced. It
// stops at a sum that is not between 1e-300 and 1e300. The digits of a tiny x count, as in log1p.
Index takeLogs(std::span<double> values, double offset);

}  // namespace occam
