#pragma once

#include <cstdint>
#include <span>
#include <variant>
#include <vector>

#include "occam/base/eigen.h"

namespace occam {

// A table with each value replaced by its rank among the distinct values of its column. A split
// depends only on order, so trees grow on these small integers, and lose nothing.
class RankedColumns {
 public:
  explicit RankedColumns(const Matrix& X);

  Index rows() const { return rows_; }
  Index cols() const { return std::ssize(columns_); }
  // Writes the rank of each of these rows.
  void readRanks(int feature, std::span<const int> rows, int* ranks) const;
  // The distinct values, in the order of their ranks.
  const std::vector<double>& valuesOf(int feature) const { return columns_[feature].values; }
  void clear() { columns_.clear(); }

 private:
  struct Column {
    std::vector<double> values;
    // In the narrowest type that fits, since a wide table is read at the speed of the cache.
    std::variant<std::vector<uint8_t>, std::vector<uint16_t>, std::vector<int>> ranks;
  };

  void addColumn(const double* column);

  Index rows_;
  std::vector<Column> columns_;
};

}  // namespace occam
