#include "occam/algebra/logarithm.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "occam/algebra/lanes.h"

namespace occam {
namespace {

using PairBits = Lanes<uint64_t>;

constexpr int tableBits = 10;
constexpr int tableSize = 1 << tableBits;
constexpr int spareBits = 52 - tableBits;
constexpr uint64_t gap = uint64_t{1} << spareBits;
// Added to an exponent, so that it is positive.
constexpr int bias = 1024;
constexpr auto firstEntry = std::bit_cast<uint64_t>(0.75);

// The logarithm of each round number from 0.75 up to 1.5, as a short exact part and the rest.
struct Logs {
  std::array<double, tableSize> exact{};
  std::array<double, tableSize> rest{};

  [[clang::minsize]] Logs() {
    for (uint64_t i = 0; i < tableSize; ++i) {
      const double f = std::bit_cast<double>(firstEntry + i * gap) - 1;
      double series = 0;
      for (int n = 60; n >= 3; --n) series = 1.0 / n - f * series;
      exact[i] = f - f * f / 2;
      rest[i] = f * f * f * series;
    }
  }
};

// A constant that the compiler cannot see. V8 builds one that it can afresh on each turn of a loop,
// which here would be half of the work.
template <class Scalar>
Lanes<Scalar> held(Scalar value) {
  const volatile Scalar hidden = value;
  return splat<Scalar>(hidden);
}

// Each x + offset is 2^k × an entry of the table × (1 + r). Replaces x by r, notes k and the entry
// in `places`, and gives the number of pairs that it has done.
[[gnu::noinline]] Index reduce(double* values, Index pairs, double offset, uint64_t* places) {
  const PairBits halfGap = held(gap / 2);
  const PairBits roundPart = held(~(gap - 1));
  const PairBits shift = held((uint64_t{bias} << 52) - firstEntry);
  const DoublePair least = held(1e-300);
  const DoublePair most = held(1e300);
  for (Index pair = 0; pair < pairs; ++pair, values += 2, places += 2) {
    const DoublePair x = load(values);
    const DoublePair sum = x + offset;
    if (inEither((sum < least) | (sum > most))) return pair;
    const PairBits bits = (std::bit_cast<PairBits>(sum) + halfGap) & roundPart;
    const auto nearest = std::bit_cast<DoublePair>(bits);
    store(values, ((offset - nearest) + x) / nearest);
    store(places, (bits + shift) >> spareBits);
  }
  return pairs;
}

// r is small enough for a short series.
[[gnu::noinline]] void assemble(double* values, Index pairs, const uint64_t* places,
                                const Logs& logs) {
  // In two parts, the first so short that any k times it is exact.
  const DoublePair ln2 = held(0x1.62e42fefp-1);
  const DoublePair ln2Rest = held(0x1.473de6af278edp-34);
  const std::array terms{held(-1. / 2), held(1. / 3), held(-1. / 4), held(1. / 5)};
  // Under the exponent of 2^52, a whole number in the low bits can be read as a double.
  const PairBits carrier = held(std::bit_cast<uint64_t>(0x1p52));
  const DoublePair zero = held(0x1p52 + bias);
  for (Index pair = 0; pair < pairs; ++pair, values += 2, places += 2) {
    const DoublePair k = std::bit_cast<DoublePair>(load(places) >> tableBits | carrier) - zero;
    const auto a = uint32_t(places[0]) % tableSize;
    const auto b = uint32_t(places[1]) % tableSize;
    const DoublePair r = load(values);
    const DoublePair square = r * r;
    const DoublePair series = (terms[0] + r * terms[1]) + square * (terms[2] + r * terms[3]);
    const DoublePair rest = k * ln2Rest + DoublePair{logs.rest[a], logs.rest[b]} + square * series;
    store(values, (k * ln2 + DoublePair{logs.exact[a], logs.exact[b]}) + (r + rest));
  }
}

}  // namespace

// Two short loops over a block overlap their turns better than one long loop can.
[[clang::minsize]] Index takeLogs(std::span<double> values, double offset) {
  static const Logs logs;
  constexpr Index blockPairs = 256;
  std::array<uint64_t, 2 * blockPairs> places;
  const auto replace = [&](double* first, Index pairs) {
    pairs = reduce(first, pairs, offset, places.data());
    assemble(first, pairs, places.data(), logs);
    return pairs;
  };
  Index done = 0;
  for (Index pairs = blockPairs; pairs == blockPairs; done += 2 * pairs) {
    pairs =
        replace(values.data() + done, std::min<Index>(blockPairs, (std::ssize(values) - done) / 2));
  }
  if (done == std::ssize(values)) return done;
  // One that is left over gets the same bits as it would in a pair.
  std::array twins{values[done], values[done]};
  const Index more = replace(twins.data(), 1);
  values[done] = twins[0];
  return done + more;
}

}  // namespace occam
