#pragma once

#include "occam/contract/algorithm.h"

namespace occam {

// How far a fitted model's score falls when each column in turn is shuffled. Its last inputs are
// that model, as a Part, and a Share of the columns.
Algorithm permutationImportanceOf(const Algorithm& algorithm);

}  // namespace occam
