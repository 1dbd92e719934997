#pragma once

#include "occam/base/eigen.h"

namespace occam {

// The places of the values, largest first. Equal values keep their order.
Integers descendingOrder(const Vector& values);

}  // namespace occam
