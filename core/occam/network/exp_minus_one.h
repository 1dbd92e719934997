#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <numbers>
#include <type_traits>

#include "occam/algebra/lanes.h"

namespace occam::network {

// e^x − 1 to a few units in the last place, with x held to ±40, where activations have saturated.
// With x = n ln 2 + r, a short Taylor series gives e^r − 1, and 2^n is written as an exponent.
template <class Scalar>
[[gnu::always_inline]] inline Lanes<Scalar> expMinusOne(Lanes<Scalar> x) {
  constexpr bool isSingle = sizeof(Scalar) == 4;
  using Bits = Lanes<std::conditional_t<isSingle, uint32_t, uint64_t>>;
  constexpr int fractionBits = std::numeric_limits<Scalar>::digits - 1;
  constexpr int exponentBias = std::numeric_limits<Scalar>::max_exponent - 1;
  // Adding this rounds to a whole number, which is left in the lowest bits.
  constexpr auto rounder = Scalar(3ULL << (fractionBits - 1));
  // ln 2 in two parts, the first so short that its multiples are exact.
  constexpr auto ln2High = Scalar(0.693359375);
  constexpr auto ln2Low = Scalar(-2.1219444005469058e-4);
  constexpr auto inverseFactorials = [] {
    std::array<Scalar, isSingle ? 7 : 13> terms{1};
    for (size_t k = 1; k < terms.size(); ++k) terms[k] = terms[k - 1] / Scalar(k + 1);
    return terms;
  }();

  const auto limit = splat<Scalar>(40);
  x = x < -limit ? -limit : x;
  x = limit < x ? limit : x;
  const Lanes<Scalar> shifted = x * std::numbers::log2e_v<Scalar> + rounder;
  const Lanes<Scalar> n = shifted - rounder;
  const Lanes<Scalar> r = x - n * ln2High - n * ln2Low;
  Lanes<Scalar> series = r * inverseFactorials.back();
#pragma unroll
  for (size_t k = inverseFactorials.size() - 1; k > 0; --k) {
    series = (series + inverseFactorials[k - 1]) * r;
  }
  const auto power =
      std::bit_cast<Lanes<Scalar>>((std::bit_cast<Bits>(shifted) + exponentBias) << fractionBits);
  return power * series + (power - 1);
}

}  // namespace occam::network
