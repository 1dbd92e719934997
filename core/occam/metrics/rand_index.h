#pragma once

#include "occam/data/labels.h"

namespace occam {

// How far two groupings agree on which pairs belong together: 1 if fully, about 0 by chance.
double adjustedRandScore(const Labels& truth, const Labels& predicted);

}  // namespace occam
