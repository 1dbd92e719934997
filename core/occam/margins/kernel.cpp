#include "occam/margins/kernel.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "occam/algebra/double_pair.h"

namespace occam {
namespace {

using PairBits = uint64_t __attribute__((vector_size(16)));

constexpr int tableBits = 9;
constexpr int tableSize = 1 << tableBits;
using PowersOfTwo = std::array<double, tableSize>;

const PowersOfTwo& powersOfTwo() {
  static const PowersOfTwo table = [] {
    PowersOfTwo powers{};
    for (int i = 0; i < tableSize; ++i) powers[i] = std::exp(i * std::numbers::ln2 / tableSize);
    return powers;
  }();
  return table;
}

// 2^(t / tableSize) for t ≤ 0. The nearest whole t is looked up, and a short series does the rest.
// It is as exact as t itself, and stops falling near 1e-271, well clear of slow subnormal numbers.
DoublePair power(DoublePair t, const PowersOfTwo& table) {
  constexpr double lowest = -900 * tableSize;
  constexpr double a = std::numbers::ln2 / tableSize;
  // Adding this leaves the nearest whole number in the low bits.
  constexpr double rounder = 0x1.8p52;
  t = larger(t, DoublePair{lowest, lowest});
  const DoublePair shifted = t + rounder;
  const DoublePair r = t - (shifted - rounder);
  const auto whole = std::bit_cast<PairBits>(shifted);
  const DoublePair fraction{table[whole[0] % tableSize], table[whole[1] % tableSize]};
  const auto base =
      std::bit_cast<DoublePair>(std::bit_cast<PairBits>(fraction) + (whole >> tableBits << 52));
  const DoublePair series = a + r * (a * a / 2 + r * (a * a * a / 6 + r * (a * a * a * a / 24)));
  return base + base * r * series;
}

double wholePower(double base, int exponent) {
  double result = 1;
  for (; exponent > 0; exponent /= 2, base *= base) {
    if (exponent % 2 == 1) result *= base;
  }
  return result;
}

}  // namespace

void Kernel::fromProducts(std::span<double> values, double squaredLength,
                          const double* squaredLengths) const {
  if (type == KernelType::Poly) {
    for (double& value : values) value = wholePower(gamma * value + coef0, degree);
  } else if (type == KernelType::Rbf) {
    for (size_t i = 0; i < values.size(); ++i) {
      values[i] = std::max(squaredLength + squaredLengths[i] - 2 * values[i], 0.0);
    }
    fromSquaredDistances(values);
  }
}

void Kernel::fromSquaredDistances(std::span<double> values) const {
  const PowersOfTwo& table = powersOfTwo();
  const double factor = -std::min(gamma, 1e300) * (tableSize / std::numbers::ln2);
  double* next = values.data();
  for (size_t pairs = values.size() / 2; pairs > 0; --pairs, next += 2) {
    storePair(next, power(loadPair(next) * factor, table));
  }
  if (values.size() % 2 == 1) *next = power(DoublePair{*next * factor}, table)[0];
}

}  // namespace occam
