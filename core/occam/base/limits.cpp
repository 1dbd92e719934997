#include "occam/base/limits.h"

#include <cmath>

#include "occam/base/error.h"

namespace occam {

void requireRoomFor(std::string_view what, double rows, double cols) {
  if (rows * cols <= maxCells && rows <= maxCells && cols <= maxCells) return;
  const double gigabytes = std::round(rows * cols * sizeof(double) / 1e8) / 10;
  fail(ErrorCode::TooLarge, what, " would hold ", rows, " × ", cols, " numbers (", gigabytes,
       " GB). The limit is ", maxCells, " numbers.");
}

}  // namespace occam
