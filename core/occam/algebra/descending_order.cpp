#include "occam/algebra/descending_order.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

namespace occam {

Integers descendingOrder(const Vector& values) {
  std::vector<std::pair<double, int>> keyed(values.size());
  for (int i = 0; i < values.size(); ++i) {
    // NaN has no place in an order, and would send the sort out of bounds.
    keyed[i] = {std::isnan(values[i]) ? std::numeric_limits<double>::infinity() : -values[i], i};
  }
  std::sort(keyed.begin(), keyed.end());
  Integers order(values.size());
  for (Index i = 0; i < order.size(); ++i) order[i] = keyed[i].second;
  return order;
}

}  // namespace occam
