#pragma once

#include "occam/linear/method.h"

namespace occam {

// Newton's method on the weights. A plain hinge is reached through ever sharper rounded ones.
std::unique_ptr<Method> makePrimalMargin(LinearCost& cost, Vector start,
                                         const MethodSettings& settings);
// Dual coordinate descent, which is quickest on wide, scaled data. Where it proves slow, the primal
// method takes over.
std::unique_ptr<Method> makeDualMargin(LinearCost& cost, Vector start,
                                       const MethodSettings& settings);

}  // namespace occam
