#pragma once

#include <span>
#include <vector>

namespace occam {

// A stable sort of small integers, by counting. It keeps its buffers from one call to the next.
class RankSorter {
 public:
  explicit RankSorter(size_t longest);

  // The places of `ranks`, which lie from `low` to `high`, in rising order of rank.
  std::span<const int> sort(std::span<const int> ranks, int low, int high);

 private:
  void sortFew(std::span<const int> ranks);
  void sortByDigits(std::span<const int> ranks, int low, int high);

  std::vector<int> order_;
  std::vector<int> spare_;
  std::vector<int> counts_;
};

}  // namespace occam
