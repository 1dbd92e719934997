#pragma once

#include <span>
#include <vector>

namespace occam {

// A stable sort of small integers, by counting. It keeps its buffers from one call to the next.
class RankSorter {
 public:
  explicit RankSorter(size_t longest);

  // Sorts the first `size` ranks, which lie from `low` to `high`, and moves their places with them,
  // so that a sweep reads both in order. Both vectors must have the longest length.
  void sort(std::vector<int>& ranks, std::vector<int>& places, size_t size, int low, int high);

 private:
  void sortFew(std::span<const int> ranks, const int* places);
  void sortByDigit(std::span<const int> ranks, const int* places, int low, int shift, int digits);

  // Each pass writes here.
  std::vector<int> sortedRanks_;
  std::vector<int> sortedPlaces_;
  std::vector<int> counts_;
};

}  // namespace occam
