#pragma once

#include "occam/algebra/lanes.h"

namespace occam::vision {

// Pixels have eight bits, so single precision loses nothing of a picture.
using Floats = Lanes<float>;

inline float sumOf(Floats lanes) { return (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]); }

}  // namespace occam::vision
