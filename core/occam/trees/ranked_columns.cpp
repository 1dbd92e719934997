#include "occam/trees/ranked_columns.h"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace occam {
namespace {

// Numbers distinct values as they first appear, so that only those need be sorted.
class DistinctValues {
 public:
  explicit DistinctValues(Index most)
      : bits_(std::bit_width(static_cast<uint32_t>(most)) + 1), table_(size_t{1} << bits_, -1) {}

  int numberOf(double value) {
    const auto word = std::bit_cast<uint64_t>(value);
    size_t place = ((word ^ (word >> 32)) * 0x9e3779b97f4a7c15) >> (64 - bits_);
    for (; table_[place] >= 0; place = (place + 1) & (table_.size() - 1)) {
      if (values_[table_[place]] == value) return table_[place];
    }
    values_.push_back(value);
    return table_[place] = static_cast<int>(values_.size()) - 1;
  }

  const std::vector<double>& values() const { return values_; }

 private:
  int bits_;
  std::vector<int> table_;
  std::vector<double> values_;
};

}  // namespace

RankedColumns::RankedColumns(const Matrix& X) : rows_(X.rows()) {
  // Columns are copied out a cache line at a time, since X is stored by rows. Fewer are taken
  // from a narrow table, which would otherwise be held twice.
  const Index band = std::clamp<Index>(X.cols() / 4, 1, 8);
  Matrix columns(band, rows());
  for (Index first = 0; first < X.cols(); first += band) {
    const Index width = std::min(band, X.cols() - first);
    for (Index i = 0; i < rows(); ++i) {
      for (Index j = 0; j < width; ++j) columns(j, i) = X(i, first + j);
    }
    for (Index j = 0; j < width; ++j) addColumn(columns.row(j).data());
  }
}

void RankedColumns::addColumn(const double* column) {
  DistinctValues distinct(rows_);
  std::vector<int> ranks(rows_);
  // Adding 0 turns −0 into 0, which it must hash like.
  for (Index i = 0; i < rows_; ++i) ranks[i] = distinct.numberOf(column[i] + 0.0);
  Column& added = columns_.emplace_back(Column{distinct.values()});
  std::vector<double>& sorted = added.values;
  std::sort(sorted.begin(), sorted.end());
  std::vector<int> rankOf(sorted.size());
  for (size_t rank = 0; rank < sorted.size(); ++rank) {
    rankOf[distinct.numberOf(sorted[rank])] = static_cast<int>(rank);
  }
  for (int& rank : ranks) rank = rankOf[rank];
  if (sorted.size() - 1 <= UINT8_MAX) {
    added.ranks = std::vector<uint8_t>(ranks.begin(), ranks.end());
  } else if (sorted.size() - 1 <= UINT16_MAX) {
    added.ranks = std::vector<uint16_t>(ranks.begin(), ranks.end());
  } else {
    added.ranks = std::move(ranks);
  }
}

void RankedColumns::readRanks(int feature, std::span<const int> rows, int* ranks) const {
  const auto read = [=](const auto& column) {
    const auto* stored = column.data();
    for (size_t i = 0; i < rows.size(); ++i) ranks[i] = stored[rows[i]];
  };
  std::visit(read, columns_[feature].ranks);
}

}  // namespace occam
