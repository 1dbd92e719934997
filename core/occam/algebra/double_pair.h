#pragma once

#include <cstring>

namespace occam {

// Two doubles in one SIMD register, for the few loops that Eigen cannot express in one pass.
using DoublePair = double __attribute__((vector_size(16)));

inline DoublePair loadPair(const double* source) {
  DoublePair pair;
  std::memcpy(&pair, source, sizeof pair);
  return pair;
}

inline void storePair(double* target, DoublePair pair) { std::memcpy(target, &pair, sizeof pair); }

inline DoublePair swapped(DoublePair pair) { return DoublePair{pair[1], pair[0]}; }
inline DoublePair smaller(DoublePair a, DoublePair b) { return b < a ? b : a; }
inline DoublePair larger(DoublePair a, DoublePair b) { return a < b ? b : a; }

}  // namespace occam
