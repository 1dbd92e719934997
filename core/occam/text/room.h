#pragma once

#include <cstddef>

#include "occam/data/texts.h"

namespace occam {

// A vector that doubles as it grows leaves as much memory behind as it ends with. So when the first
// `read` texts have given `entries`, this says how many to reserve for all, or 0 if there is no
// need or it is too early to tell.
size_t roomForAll(const Texts& texts, Index read, size_t entries, size_t capacity);

}  // namespace occam
