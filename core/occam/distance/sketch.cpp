#include "occam/distance/sketch.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>

#include "occam/algebra/descending_order.h"
#include "occam/algebra/moments.h"
#include "occam/distance/distance.h"

namespace occam {
namespace {

using Shorts = int16_t __attribute__((vector_size(16)));
using Ints = int32_t __attribute__((vector_size(16)));

// Each row is scaled to this length, so that no dot product can overflow 32 bits.
constexpr double length = 32000;
constexpr Index lanes = 8;
// Two rows against four fill the registers.
constexpr int tileRows = 2;
constexpr int tileColumns = 4;
using Tile = std::array<std::array<int32_t, tileColumns>, tileRows>;

Index roundUp(Index count, Index multiple) { return (count + multiple - 1) / multiple * multiple; }

Shorts loadShorts(const int16_t* from) {
  Shorts shorts;
  std::memcpy(&shorts, from, sizeof shorts);
  return shorts;
}

Ints multiplyInPairs(Shorts a, Shorts b) {
#ifdef __wasm_simd128__
  return __builtin_wasm_dot_s_i32x4_i16x8(a, b);
#else
  Ints sums{};
  for (int i = 0; i < lanes; ++i) sums[i / 2] += a[i] * b[i];
  return sums;
#endif
}

Tile dotProducts(const int16_t* first, const int16_t* second, const int16_t* others,
                 Index columns) {
  std::array<std::array<Ints, tileColumns>, tileRows> sums{};
  for (Index j = 0; j < columns; j += lanes) {
    const Shorts a = loadShorts(first + j);
    const Shorts b = loadShorts(second + j);
    for (int c = 0; c < tileColumns; ++c) {
      const Shorts other = loadShorts(others + c * columns + j);
      sums[0][c] += multiplyInPairs(a, other);
      sums[1][c] += multiplyInPairs(b, other);
    }
  }
  Tile products;
  for (int r = 0; r < tileRows; ++r) {
    for (int c = 0; c < tileColumns; ++c) products[r][c] = __builtin_reduce_add(sums[r][c]);
  }
  return products;
}

// Adding 1.5 × 2^52 leaves the nearest integer in the low bits.
int16_t nearestInteger(double x) {
  return static_cast<int16_t>(std::bit_cast<int64_t>(x + 0x1.8p52));
}

}  // namespace

Sketch::Sketch(const Matrix& X, Frame frame)
    : frame_(std::move(frame)),
      integers_(MatrixOf<int16_t>::Zero(roundUp(X.rows(), tileColumns),
                                        roundUp(std::ssize(frame_.columns), lanes))),
      scales_(X.rows()),
      margins_(X.rows()),
      floors_(X.rows()) {
  const Index columns = std::ssize(frame_.columns);
  // Rounding moves a row by at most this share of its length.
  const double blur = std::sqrt(static_cast<double>(columns)) / (2 * length);
  RowVector centred(X.cols());
  double* row = centred.data();
  for (Index i = 0; i < X.rows(); ++i) {
    centred = X.row(i) - frame_.origin;
    if (columns < X.cols()) {
      for (Index j = 0; const int column : frame_.columns) row[j++] = row[column];
    }
    const double squaredLength = centred.head(columns).squaredNorm();
    // The two constants cover float64's own rounding, and its underflow.
    margins_[i] = (blur * (2 + blur) + 1e-7) * squaredLength + 1e-290;
    floors_[i] = squaredLength - margins_[i];
    scales_[i] = std::sqrt(squaredLength) / length;
    const double factor = squaredLength > 1e-300 ? 1 / scales_[i] : 0;
    int16_t* integers = integers_.row(i).data();
    for (Index j = 0; j < columns; ++j) integers[j] = nearestInteger(row[j] * factor);
  }
}

Matrix Sketch::lowerBounds(std::span<const int> rows, const Sketch& others) const {
  const Index count = std::ssize(rows);
  const Index otherCount = others.scales_.size();
  Matrix bounds(count, otherCount);
  for (Index first = 0; first < otherCount; first += tileColumns) {
    const Index width = std::min<Index>(tileColumns, otherCount - first);
    for (Index i = 0; i < count; i += tileRows) {
      const std::array<Index, tileRows> pair{i, std::min(i + 1, count - 1)};
      const Tile products =
          dotProducts(integers_.row(rows[pair[0]]).data(), integers_.row(rows[pair[1]]).data(),
                      others.integers_.row(first).data(), integers_.cols());
      for (int r = 0; r < tileRows; ++r) {
        const double floor = floors_[rows[pair[r]]];
        const double scale = 2 * scales_[rows[pair[r]]];
        double* bound = &bounds(pair[r], first);
        for (int c = 0; c < tileColumns && c < width; ++c) {
          bound[c] = floor + others.floors_[first + c] -
                     scale * others.scales_[first + c] * products[r][c];
        }
      }
    }
  }
  return bounds;
}

Sketch::Frame leanFrameFor(const Matrix& X) {
  Sketch::Frame frame{typicalRow(X)};
  const Vector spreads = columnMoments(X).deviation.cwiseAbs2();
  // Half the mean spread, and a twentieth of the total, are what may be lost.
  const double faint = spreads.mean() / 2;
  double spare = spreads.sum() / 20;
  const Integers order = descendingOrder(spreads);
  std::vector<bool> isDropped(X.cols());
  for (Index rank = X.cols() - 1; rank >= manyColumns; --rank) {
    const double spread = spreads[order[rank]];
    if (!(spread < faint && spread < spare)) break;
    spare -= spread;
    isDropped[order[rank]] = true;
  }
  for (int j = 0; j < X.cols(); ++j) {
    if (!isDropped[j]) frame.columns.push_back(j);
  }
  return frame;
}

}  // namespace occam
