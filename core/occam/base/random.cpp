#include "occam/base/random.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace occam {

Random::Random(Seed seed, uint32_t stream) {
  // SplitMix64 spreads neighbouring seeds far apart.
  uint64_t counter = (uint64_t{stream} << 32) | seed;
  for (uint64_t& word : state_) {
    counter += 0x9e3779b97f4a7c15;
    word = (counter ^ (counter >> 30)) * 0xbf58476d1ce4e5b9;
    word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
    word ^= word >> 31;
  }
}

double Random::normal() {
  const double radius = std::sqrt(-2 * std::log(1 - uniform()));
  return radius * std::cos(2 * std::numbers::pi * uniform());
}

Matrix Random::normal(Index rows, Index cols) {
  Matrix values(rows, cols);
  for (Index i = 0; i < values.size(); ++i) values.data()[i] = normal();
  return values;
}

Integers Random::permutation(Index count) {
  Integers order(count);
  std::iota(order.data(), order.data() + count, 0);
  shuffle(order.data(), count);
  return order;
}

}  // namespace occam
