#include "occam/text/room.h"

#include <algorithm>

namespace occam {

size_t roomForAll(const Texts& texts, Index read, size_t entries, size_t capacity) {
  constexpr double leastShare = 1.0 / 64;
  constexpr double margin = 1.15;
  // More than any module has room for, and no more than a size_t holds.
  constexpr double most = 1e9;
  const double share = (texts.offsets[read] + 1.0) / (texts.offsets.back() + 1.0);
  const bool isNearlyFull = entries > capacity - capacity / 32;
  if (!isNearlyFull || share < leastShare) return 0;
  const double expected = static_cast<double>(entries) / share;
  if (expected <= static_cast<double>(capacity)) return 0;
  return static_cast<size_t>(std::min(margin * expected, most));
}

}  // namespace occam
