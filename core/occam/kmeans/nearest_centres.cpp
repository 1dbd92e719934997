#include "occam/kmeans/nearest_centres.h"

#include <algorithm>
#include <limits>

#include "occam/distance/tiles.h"

namespace occam {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

// Bounds are widened by far more than rounding or underflow could ever move them.
double rootAbove(double squared) { return std::sqrt(squared) * (1 + 1e-9) + 1e-155; }
double rootBelow(double squared) { return std::sqrt(squared > 0 ? squared : 0) * (1 - 1e-9); }

struct TwoSmallest {
  int place = 0;
  double first = infinity;
  double second = infinity;

  TwoSmallest(const double* values, Index count) {
    for (int c = 0; c < count; ++c) {
      if (values[c] >= second) continue;
      second = values[c];
      if (second >= first) continue;
      std::swap(first, second);
      place = c;
    }
  }
};

// How far each centre is from the one nearest to it.
Vector gapsBetween(const Matrix& centres) {
  Vector gaps = Vector::Constant(centres.rows(), infinity);
  for (Index a = 0; a < centres.rows(); ++a) {
    for (Index b = 0; b < a; ++b) {
      const double gap = rootBelow(squaredDistance(centres, a, centres, b));
      gaps[a] = std::min(gaps[a], gap);
      gaps[b] = std::min(gaps[b], gap);
    }
  }
  return gaps;
}

}  // namespace

NearestCentres::NearestCentres(const Matrix& X)
    : X_(X), nearest_(X.rows()), upper_(X.rows()), lower_(X.rows()) {
  if (X.cols() >= manyColumns) sketch_ = Sketch(X, typicalRow(X));
}

const Integers& NearestCentres::find(const Matrix& centres) {
  centres_ = centres;
  search(allRows(X_.rows()));
  return nearest_;
}

const Integers& NearestCentres::follow(const Matrix& centres) {
  if (centres.rows() != centres_.rows()) return find(centres);
  const std::vector<int> points = pointsInDoubt(centres);
  centres_ = centres;
  search(points);
  return nearest_;
}

std::vector<int> NearestCentres::pointsInDoubt(const Matrix& centres) {
  Vector shifts(centres.rows());
  for (Index c = 0; c < centres.rows(); ++c) {
    shifts[c] = rootAbove(squaredDistance(centres, c, centres_, c));
  }
  const Vector negated = -shifts;
  const TwoSmallest fastest(negated.data(), negated.size());
  Vector othersShift = Vector::Constant(centres.rows(), -fastest.first);
  othersShift[fastest.place] = centres.rows() > 1 ? -fastest.second : 0;
  const Vector gaps = gapsBetween(centres);

  std::vector<int> points(X_.rows());
  size_t count = 0;
  for (int i = 0; i < X_.rows(); ++i) {
    const int c = nearest_[i];
    const double upper = upper_[i] += shifts[c];
    const double lower = lower_[i] -= othersShift[c];
    // No branch, because which points pass is too irregular to predict.
    points[count] = i;
    count += static_cast<size_t>(upper >= lower) & static_cast<size_t>(2 * upper >= gaps[c]);
  }
  points.resize(count);
  return points;
}

void NearestCentres::search(std::span<const int> points) {
  if (X_.cols() < manyColumns) return measureAll(points);
  screenThenMeasure(points);
}

void NearestCentres::measureAll(std::span<const int> points) {
  const Tiles tiles(centres_);
  Vector distances(tiles.paddedSize());
  for (const int i : points) {
    for (Index tile = 0; tile < tiles.tileCount(); ++tile) {
      tiles.measure<Squared>(rowOf(X_, i), tile, &distances[tile * Tiles::width]);
    }
    const TwoSmallest best(distances.data(), tiles.size());
    record(i, best.place, best.first, best.second);
  }
}

void NearestCentres::screenThenMeasure(std::span<const int> points) {
  constexpr size_t blockSize = 16;
  const Sketch centres(centres_, sketch_.origin());
  for (size_t start = 0; start < points.size(); start += blockSize) {
    const auto block = points.subspan(start, std::min(blockSize, points.size() - start));
    Matrix bounds = sketch_.lowerBounds(block, centres);
    for (Index row = 0; row < bounds.rows(); ++row) {
      const int i = block[row];
      TwoSmallest best(&bounds(row, 0), bounds.cols());
      double ceiling = best.first + sketch_.slack(i, centres, best.place);
      if (best.second <= ceiling) {
        for (Index c = 0; c < bounds.cols(); ++c) {
          if (bounds(row, c) <= ceiling) bounds(row, c) = squaredDistance(X_, i, centres_, c);
        }
        best = TwoSmallest(&bounds(row, 0), bounds.cols());
        ceiling = best.first;
      }
      record(i, best.place, ceiling, best.second);
    }
  }
}

void NearestCentres::record(int point, int centre, double squaredUpper, double squaredLower) {
  nearest_[point] = centre;
  upper_[point] = rootAbove(squaredUpper);
  lower_[point] = rootBelow(squaredLower);
}

}  // namespace occam
