#include "occam/trees/criteria.h"

#include <array>

#include "occam/trees/running_median.h"

namespace occam {

double timesLog2(double x) {
  constexpr int tabled = 4096;
  static const auto table = [] {
    std::array<double, tabled> values{};
    for (int i = 1; i < tabled; ++i) values[i] = i * std::log2(i);
    return values;
  }();
  if (x <= 0) return 0;
  return x < tabled && x == std::floor(x) ? table[static_cast<int>(x)] : x * std::log2(x);
}

AbsoluteError::AbsoluteError(const NodeSample& node, std::span<const int> order)
    : errors_(order.size() + 1) {
  const auto errorWith = [&](RunningMedian& side, size_t place) {
    const Contribution& example = node.contributions[order[place]];
    side.add(example.amount / example.weight, static_cast<int>(example.weight));
    return side.totalDistance();
  };
  RunningMedian left;
  RunningMedian right;
  for (size_t i = 0, j = order.size() - 1; i < order.size(); ++i, --j) {
    errors_[j] += errorWith(left, i);
    errors_[i + 1] += errorWith(right, j);
  }
}

}  // namespace occam
