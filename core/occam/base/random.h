#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "occam/base/eigen.h"

namespace occam {

using Seed = uint32_t;

// xoshiro256++ with distributions of our own, because the standard ones differ between libraries.
class Random {
 public:
  // Each stream of a seed is independent: one for each tree, fold or restart.
  explicit Random(Seed seed, uint32_t stream = 0);

  uint64_t next() {
    auto& [a, b, c, d] = state_;
    const uint64_t result = std::rotl(a + d, 23) + a;
    const uint64_t shifted = b << 17;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = std::rotl(d, 45);
    return result;
  }

  // In [0, 1).
  double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }
  double uniform(double low, double high) { return low + (high - low) * uniform(); }
  // In [0, count).
  int below(Index count) { return static_cast<int>(uniform() * static_cast<double>(count)); }
  double normal();
  Matrix normal(Index rows, Index cols);

  template <class Item>
  void shuffle(Item* items, Index count) {
    for (Index i = count - 1; i > 0; --i) std::swap(items[i], items[below(i + 1)]);
  }
  Integers permutation(Index count);

 private:
  std::array<uint64_t, 4> state_{};
};

}  // namespace occam
