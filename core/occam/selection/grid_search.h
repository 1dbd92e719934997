#pragma once

#include "occam/contract/algorithm.h"

namespace occam {

// Cross-validates each point of a grid, a point in a step, then fits the best on all the data.
Algorithm gridSearchOf(const Algorithm& algorithm);

// The same search, given as a last input the trials that workers have already run.
Algorithm finishedSearchOf(const Algorithm& algorithm);

}  // namespace occam
