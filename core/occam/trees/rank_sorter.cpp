#include "occam/trees/rank_sorter.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace occam {
namespace {

constexpr size_t few = 40;
constexpr int widestDigit = 11;

int bitsIn(size_t number) { return std::bit_width(number); }

}  // namespace

RankSorter::RankSorter(size_t longest)
    : sortedRanks_(longest), sortedPlaces_(longest), counts_(size_t{1} << widestDigit) {}

void RankSorter::sort(std::vector<int>& ranks, std::vector<int>& places, size_t size, int low,
                      int high) {
  const auto keepPass = [&] {
    ranks.swap(sortedRanks_);
    places.swap(sortedPlaces_);
  };
  if (size <= few) {
    sortFew({ranks.data(), size}, places.data());
    keepPass();
    return;
  }
  // A radix sort, whose digits are narrow enough that the counts do not dwarf the items.
  const int bits = bitsIn((high - low) | 1);
  const int widest = std::min(bitsIn(size) + 2, widestDigit);
  const int passes = (bits + widest - 1) / widest;
  const int width = (bits + passes - 1) / passes;
  for (int shift = 0; shift < bits; shift += width) {
    sortByDigit({ranks.data(), size}, places.data(), low, shift, 1 << width);
    keepPass();
  }
}

// An item's place is the number of smaller ones. That is quadratic, but has no branch to
// mispredict.
void RankSorter::sortFew(std::span<const int> ranks, const int* places) {
  std::array<unsigned char, few> equalsPlaced{};
  int* sortedRanks = sortedRanks_.data();
  int* sortedPlaces = sortedPlaces_.data();
  for (const int rank : ranks) {
    int smaller = 0;
    for (const int other : ranks) smaller += other < rank;
    const int target = smaller + equalsPlaced[smaller]++;
    sortedRanks[target] = rank;
    sortedPlaces[target] = *places++;
  }
}

void RankSorter::sortByDigit(std::span<const int> ranks, const int* places, int low, int shift,
                             int digits) {
  const auto digitOf = [=](int rank) { return ((rank - low) >> shift) & (digits - 1); };
  int* counts = counts_.data();
  std::fill_n(counts, digits, 0);
  for (const int rank : ranks) ++counts[digitOf(rank)];
  std::exclusive_scan(counts, counts + digits, counts, 0);
  int* sortedRanks = sortedRanks_.data();
  int* sortedPlaces = sortedPlaces_.data();
  for (const int rank : ranks) {
    const int target = counts[digitOf(rank)]++;
    sortedRanks[target] = rank;
    sortedPlaces[target] = *places++;
  }
}

}  // namespace occam
