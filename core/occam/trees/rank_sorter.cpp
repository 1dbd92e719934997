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
    : order_(longest), spare_(longest), counts_(size_t{1} << widestDigit) {}

std::span<const int> RankSorter::sort(std::span<const int> ranks, int low, int high) {
  if (ranks.size() <= few) {
    sortFew(ranks);
  } else {
    sortByDigits(ranks, low, high);
  }
  return {order_.data(), ranks.size()};
}

// An item's place is the number of smaller ones. That is quadratic, but has no branch to
// mispredict.
void RankSorter::sortFew(std::span<const int> ranks) {
  std::array<unsigned char, few> equalsPlaced{};
  for (size_t i = 0; i < ranks.size(); ++i) {
    int smaller = 0;
    for (const int other : ranks) smaller += other < ranks[i];
    order_[smaller + equalsPlaced[smaller]++] = static_cast<int>(i);
  }
}

// A radix sort, whose digits are narrow enough that the counts do not dwarf the items.
void RankSorter::sortByDigits(std::span<const int> ranks, int low, int high) {
  const size_t size = ranks.size();
  const int bits = bitsIn((high - low) | 1);
  const int widest = std::min(bitsIn(size) + 2, widestDigit);
  const int passes = (bits + widest - 1) / widest;
  const int width = (bits + passes - 1) / passes;
  const int digits = 1 << width;
  int* counts = counts_.data();
  std::iota(order_.data(), order_.data() + size, 0);
  for (int shift = 0; shift < bits; shift += width) {
    const auto digitOf = [=](int rank) { return ((rank - low) >> shift) & (digits - 1); };
    std::fill_n(counts, digits, 0);
    for (const int rank : ranks) ++counts[digitOf(rank)];
    std::exclusive_scan(counts, counts + digits, counts, 0);
    int* sorted = spare_.data();
    for (const int i : std::span(order_.data(), size)) sorted[counts[digitOf(ranks[i])]++] = i;
    order_.swap(spare_);
  }
}

}  // namespace occam
