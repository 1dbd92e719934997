#pragma once

#include <algorithm>

#include "occam/algebra/lanes.h"

namespace occam {

// Rows are padded to whole registers of either type, so that no loop has a remainder.
constexpr Index padded(Index width) { return (width + 3) / 4 * 4; }

// In WebAssembly memcpy is a call out of the module, which costs more than copying a short row.
template <class Scalar>
void copyRow(const Scalar* source, Index count, Scalar* target) {
  if (count > 3) {
    for (Index j = 0; j < count; j += laneCount<Scalar>) {
      const Index at = std::min(j, count - laneCount<Scalar>);
      store(target + at, load(source + at));
    }
  } else {
    for (const Index at : {Index(0), count / 2, count - 1}) target[at] = source[at];
  }
}

}  // namespace occam
