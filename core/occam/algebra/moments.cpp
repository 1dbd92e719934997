#include "occam/algebra/moments.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "occam/algebra/lanes.h"
#include "occam/base/error.h"

namespace occam {
namespace {

using Limits = std::numeric_limits<double>;

// Covers X with short stretches of four columns, or of one, whose totals fit in registers. Calls
// visit(column, firstRow, endRow, zeros), with a zero for each column of the stretch.
void forEachStretch(const Matrix& X, auto&& visit) {
  constexpr Index height = 16;
  for (Index first = 0; first < X.rows(); first += height) {
    const Index end = std::min(X.rows(), first + height);
    Index j = 0;
    for (; j + 4 <= X.cols(); j += 4) visit(j, first, end, Eigen::Array4d(0, 0, 0, 0));
    for (; j < X.cols(); ++j) visit(j, first, end, Eigen::Array<double, 1, 1>(0.0));
  }
}

// Deviations are squared as shares of their column's range, so none overflows or underflows.
Vector inverseRanges(const ColumnMoments& moments) {
  const Vector ranges = moments.highest - moments.lowest;
  for (Index j = 0; j < ranges.size(); ++j) {
    if (std::isfinite(ranges[j]) && std::isfinite(moments.mean[j])) continue;
    fail(ErrorCode::Overflow, "Column ", j, " of X runs from ", moments.lowest[j], " to ",
         moments.highest[j], ", which is too wide for 64-bit arithmetic. Rescale it.");
  }
  return ranges.cwiseMax(Limits::min()).cwiseInverse();
}

// The deviations would sum to 0 but for the rounding of the mean, which their sum thus corrects.
void finish(ColumnMoments& moments, const Vector& sums, const Vector& squares, const Vector& units,
            double rows) {
  moments.deviation.resize(sums.size());
  for (Index j = 0; j < sums.size(); ++j) {
    const double drift = sums[j] / rows;
    moments.deviation[j] = std::sqrt(std::max(squares[j] / rows - drift * drift, 0.0)) / units[j];
  }
}

}  // namespace

bool differOnlyByRounding(double low, double high) {
  return high - low <= 2 * Limits::epsilon() * std::abs(high);
}

double lowestOf(const Matrix& X) {
  const double* values = X.data();
  DoublePair least = splat(Limits::infinity());
  Index k = 0;
  for (; k + 8 <= X.size(); k += 8) {
    const double* at = values + k;
    least = smaller(least,
                    smaller(smaller(load(at), load(at + 2)), smaller(load(at + 4), load(at + 6))));
  }
  double lowest = std::min(least[0], least[1]);
#pragma clang loop unroll(disable)
  for (; k < X.size(); ++k) lowest = std::min(lowest, values[k]);
  return lowest;
}

ColumnMoments columnMoments(const Matrix& X) {
  const Vector origin = X.row(0);
  ColumnMoments moments{.lowest = origin, .highest = origin};
  Vector sums = Vector::Zero(X.cols());
  forEachStretch(X, [&]<class Group>(Index j, Index first, Index end, Group sum) {
    const Group start = Group::Map(&origin[j]);
    Group lowest = Group::Map(&moments.lowest[j]);
    Group highest = Group::Map(&moments.highest[j]);
    for (Index i = first; i < end; ++i) {
      const Group values = Group::Map(&X(i, j));
      sum += values - start;
      lowest = lowest.min(values);
      highest = highest.max(values);
    }
    Group::Map(&sums[j]) += sum;
    Group::Map(&moments.lowest[j]) = lowest;
    Group::Map(&moments.highest[j]) = highest;
  });
  moments.mean = origin + sums / X.rows();

  const Vector units = inverseRanges(moments);
  Vector squares = Vector::Zero(X.cols());
  sums.setZero();
  forEachStretch(X, [&]<class Group>(Index j, Index first, Index end, Group sum) {
    const Group mean = Group::Map(&moments.mean[j]);
    const Group unit = Group::Map(&units[j]);
    Group square = sum;
    for (Index i = first; i < end; ++i) {
      const Group shares = (Group::Map(&X(i, j)) - mean) * unit;
      sum += shares;
      square += shares * shares;
    }
    Group::Map(&sums[j]) += sum;
    Group::Map(&squares[j]) += square;
  });
  finish(moments, sums, squares, units, X.rows());
  return moments;
}

ColumnMoments columnMoments(const Sparse& X) {
  ColumnMoments moments{.mean = Vector::Zero(X.cols),
                        .lowest = Vector::Constant(X.cols, Limits::max()),
                        .highest = Vector::Constant(X.cols, Limits::lowest())};
  const auto extend = [&](Index j, double value) {
    moments.lowest[j] = std::min(moments.lowest[j], value);
    moments.highest[j] = std::max(moments.highest[j], value);
  };
  Vector zeros = Vector::Constant(X.cols, X.rows());
  for (size_t k = 0; k < X.data.size(); ++k) {
    moments.mean[X.indices[k]] += X.data[k];
    zeros[X.indices[k]] -= 1;
    extend(X.indices[k], X.data[k]);
  }
  for (Index j = 0; j < X.cols; ++j) {
    if (zeros[j] > 0) extend(j, 0);
    moments.mean[j] = std::clamp(moments.mean[j] / X.rows(), moments.lowest[j], moments.highest[j]);
  }

  const Vector units = inverseRanges(moments);
  Vector sums = Vector::Zero(X.cols);
  Vector squares = Vector::Zero(X.cols);
  const auto add = [&](Index j, double value, double times) {
    const double share = (value - moments.mean[j]) * units[j];
    sums[j] += times * share;
    squares[j] += times * share * share;
  };
  for (size_t k = 0; k < X.data.size(); ++k) add(X.indices[k], X.data[k], 1);
  for (Index j = 0; j < X.cols; ++j) {
    if (zeros[j] > 0) add(j, 0, zeros[j]);
  }
  finish(moments, sums, squares, units, X.rows());
  return moments;
}

}  // namespace occam
