#pragma once

#include <cstdint>
#include <cstring>

namespace occam {

// Two doubles in one SIMD register, and their bits.
using Pack = double __attribute__((vector_size(16)));
using PackBits = uint64_t __attribute__((vector_size(16)));

inline Pack loadPack(const double* from) {
  Pack pack;
  std::memcpy(&pack, from, sizeof pack);
  return pack;
}

inline void storePack(double* to, Pack pack) { std::memcpy(to, &pack, sizeof pack); }

inline Pack swapped(Pack pack) { return Pack{pack[1], pack[0]}; }
inline Pack smaller(Pack a, Pack b) { return b < a ? b : a; }
inline Pack larger(Pack a, Pack b) { return a < b ? b : a; }

}  // namespace occam
