#include "occam/margins/landmarks.h"

#include <algorithm>

#include "occam/base/limits.h"
#include "occam/distance/tiles.h"
#include "occam/margins/spectrum.h"

namespace occam {
namespace {

class DenseLandmarks final : public Landmarks {
 public:
  DenseLandmarks(const Kernel& kernel, const Matrix& X, std::span<const int> rows, RowVector origin)
      : Landmarks(kernel, std::ssize(rows)),
        origin_(std::move(origin)),
        tiles_(X, rows, origin_.data()) {
    for (Index i = 0; i < size(); ++i) {
      squaredLengths_[i] = sumOver<Squared>(rowOf(X, rows[i]), origin_.data(), X.cols());
    }
    cost_ = static_cast<double>(X.cols()) + 10;
  }

  void compare(const Examples& queries, Index first, Index count, double* rows) const override {
    std::vector<Query> block(count);
    for (Index q = 0; q < count; ++q) block[q] = prepare(std::get<Features>(queries), first + q);
    // A tile is read from memory once for the whole block.
    std::array<double, Tiles::width> lastTile{};
    for (Index tile = 0; tile < tiles_.tileCount(); ++tile) {
      const Index start = tile * Tiles::width;
      const bool isWhole = start + Tiles::width <= size();
      for (Index q = 0; q < count; ++q) {
        double* place = rows + q * size() + start;
        double* values = isWhole ? place : lastTile.data();
        if (block[q].needsDifferences) {
          tiles_.measure<Squared>(block[q].point.data(), tile, values);
        } else {
          tiles_.dot(block[q].entries, tile, values);
        }
        if (!isWhole) std::copy_n(values, size() - start, place);
      }
    }
    for (Index q = 0; q < count; ++q) {
      const std::span<double> row(rows + q * size(), size());
      if (block[q].needsDifferences) {
        kernel_.fromSquaredDistances(row);
      } else {
        kernel_.fromProducts(row, block[q].squaredLength, squaredLengths_.data());
      }
    }
  }

 private:
  struct Query {
    RowVector point;
    double squaredLength = 0;
    bool needsDifferences = false;
    std::vector<Tiles::Entry> entries;
  };

  Query prepare(const Features& X, Index row) const {
    Query query{-origin_};
    X.addRowTo(row, 1, query.point.data());
    query.squaredLength = query.point.squaredNorm();
    // A dot product is cheaper, and skips zeros. But a distance made from it cancels, if the query
    // is many times σ from the origin.
    query.needsDifferences = kernel_.type == KernelType::Rbf &&
                             (X.cols() < manyColumns || kernel_.gamma * query.squaredLength > 100);
    if (query.needsDifferences) return query;
    query.entries.reserve(X.cols());
    for (Index j = 0; j < X.cols(); ++j) {
      if (query.point[j] != 0) query.entries.push_back({query.point[j], j});
    }
    return query;
  }

  RowVector origin_;
  Tiles tiles_;
};

// An inverted index: a query visits only the landmarks with which it shares a feature.
class SparseLandmarks final : public Landmarks {
 public:
  SparseLandmarks(const Kernel& kernel, const Examples& X, std::span<const int> rows)
      : Landmarks(kernel, std::ssize(rows)) {
    for (int i = 0; i < size(); ++i) {
      squaredLengths_[i] = 0;
      for (const Posting& posting : postingsOf(X, rows[i])) {
        index_.push_back({posting.key, i, posting.value});
        squaredLengths_[i] += posting.value * posting.value;
      }
      requireRoomFor("The index of features", index_.size(), 6);
    }
    sortByKey(index_);
    cost_ = static_cast<double>(index_.size()) / static_cast<double>(size() + 1) + 10;
  }

  void compare(const Examples& queries, Index first, Index count, double* rows) const override {
    for (Index q = 0; q < count; ++q) {
      const std::span<double> row(rows + q * size(), size());
      std::ranges::fill(row, 0.0);
      double squaredLength = 0;
      for (const Posting& own : postingsOf(queries, first + q)) {
        squaredLength += own.value * own.value;
        auto other = std::ranges::lower_bound(index_, own.key, {}, &Posting::key);
        for (; other != index_.end() && other->key == own.key; ++other) {
          row[other->example] += own.value * other->value;
        }
      }
      kernel_.fromProducts(row, squaredLength, squaredLengths_.data());
    }
  }

 private:
  std::vector<Posting> postingsOf(const Examples& X, Index row) const {
    if (const auto* texts = std::get_if<Texts>(&X)) {
      return spectrumOf((*texts)[row], kernel_.substringLength);
    }
    std::vector<Posting> postings;
    std::get<Features>(X).forEachIn(row, [&](int column, double value) {
      if (value != 0) postings.push_back({static_cast<uint64_t>(column), 0, value});
    });
    return postings;
  }

  std::vector<Posting> index_;
};

}  // namespace

double Landmarks::selfSimilarity(Index landmark) const {
  double value = squaredLengths_[landmark];
  kernel_.fromProducts({&value, 1}, value, &squaredLengths_[landmark]);
  return value;
}

RowVector originFor(const Kernel& kernel, const Examples& X) {
  const Matrix* dense = denseRowsOf(X);
  if (!dense) return {};
  if (kernel.type == KernelType::Poly || dense->rows() == 0) return RowVector::Zero(dense->cols());
  return typicalRow(*dense);
}

std::unique_ptr<Landmarks> makeLandmarks(const Kernel& kernel, const Examples& X,
                                         std::span<const int> rows, const RowVector& origin) {
  const Matrix* dense = denseRowsOf(X);
  if (dense) return std::make_unique<DenseLandmarks>(kernel, *dense, rows, origin);
  return std::make_unique<SparseLandmarks>(kernel, X, rows);
}

}  // namespace occam
