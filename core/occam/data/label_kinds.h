#pragma once

#include "occam/data/labels.h"

namespace occam {

// Readies true and predicted classes to be compared. Beside numbers, true and false become 1 and 0.
// Strings beside either are refused, since none could match.
void reconcileKinds(Classes& truth, Classes& predicted);

}  // namespace occam
