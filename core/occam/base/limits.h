#pragma once

#include <string_view>

namespace occam {

// The most numbers that one array may hold: 1.6 GB, of the 4 GB that WebAssembly can address.
inline constexpr double maxCells = 2e8;

// Refuses, before anything is allocated, a table past that limit.
void requireRoomFor(std::string_view what, double rows, double cols);

}  // namespace occam
