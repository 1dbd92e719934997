#include "occam/network/scaling.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace occam::network {
namespace {

using Table = Eigen::Map<const Matrix>;

struct Ranges {
  explicit Ranges(const Table& X) : low(X.row(0)), high(X.row(0)) {
    for (Index i = 1; i < X.rows(); ++i) {
      low = low.cwiseMin(X.row(i));
      high = high.cwiseMax(X.row(i));
    }
  }

  double size(Index j) const { return std::max(std::abs(low[j]), std::abs(high[j])); }
  // A spread within rounding error is no signal, and must not be magnified into one.
  bool isConstant(Index j) const { return high[j] - low[j] <= 1e-15 * size(j) + 1e-300; }

  RowVector low;
  RowVector high;
};

// Zero mean and unit variance. Summing fractions of the range avoids overflow and cancellation.
void standardize(const Table& X, const Ranges& ranges, Index j, double& offset, double& scale) {
  const double low = ranges.low[j];
  const double range = ranges.high[j] - low;
  offset = low;
  scale = std::max(ranges.size(j), 1.0);
  if (ranges.isConstant(j)) return;
  const double perRange = 1 / range;
  double sum = 0;
  double squares = 0;
  for (Index i = 0; i < X.rows(); ++i) {
    const double fraction = (X(i, j) - low) * perRange;
    sum += fraction;
    squares += fraction * fraction;
  }
  const double mean = sum / double(X.rows());
  offset = low + range * mean;
  scale = range * std::sqrt(squares / double(X.rows()) - mean * mean);
}

// The value that fills much of a wide table, as blank paper does in pictures and 0 in counts.
std::optional<double> findBackground(const Table& X, const Ranges& ranges) {
  if (X.cols() < 16) return std::nullopt;
  const Index stride = 1 + X.rows() / 500;
  for (const double candidate : {0.0, ranges.low.minCoeff(), ranges.high.maxCoeff()}) {
    double surplus = 0;
    for (Index i = 0; i < X.rows(); i += stride) {
      surplus +=
          double(std::count(&X(i, 0), &X(i, 0) + X.cols(), candidate)) - double(X.cols()) / 3;
    }
    if (surplus > 0) return candidate;
  }
  return std::nullopt;
}

// A pixel that is nearly always blank has a tiny variance, and standardising would make it shout.
// So the background goes to 0, which is also fastest, and the usual mark in each column to 1.
// Returns whether each column has any background.
std::vector<bool> scaleMarks(const Table& X, const Ranges& ranges, double background,
                             Scaling& scaling) {
  const Index cols = X.cols();
  const RowVector reach =
      (ranges.high.array() - background).max(background - ranges.low.array()).max(1e-300);
  const RowVector perReach = reach.cwiseInverse();
  RowVector marks = RowVector::Zero(cols);
  RowVector squares = RowVector::Zero(cols);
  for (Index i = 0; i < X.rows(); ++i) {
    for (Index j = 0; j < cols; ++j) {
      const double mark = (X(i, j) - background) * perReach[j];
      marks[j] += mark != 0 ? 1.0 : 0.0;
      squares[j] += mark * mark;
    }
  }
  std::vector<bool> hasBackground(cols);
  std::vector<double> usual;
  for (Index j = 0; j < cols; ++j) {
    hasBackground[j] = marks[j] < double(X.rows());
    scaling.offset[j] = background;
    scaling.scale[j] = marks[j] > 0 ? reach[j] * std::sqrt(squares[j] / marks[j]) : 0;
    if (hasBackground[j] && marks[j] > 0) usual.push_back(scaling.scale[j]);
  }
  // A few faint marks say little about the next, so such a column borrows the median scale.
  std::ranges::sort(usual);
  const double median = usual.empty() ? 1 : usual[usual.size() / 2];
  const double few = std::max(5.0, 0.01 * double(X.rows()));
  for (Index j = 0; j < cols; ++j) {
    if (marks[j] < few) scaling.scale[j] = std::max(scaling.scale[j], median);
  }
  return hasBackground;
}

}  // namespace

std::vector<int> Scaling::fitInputs(const Matrix& X) {
  const Table table(X.data(), X.rows(), X.cols());
  const Ranges ranges(table);
  offset.resize(X.cols());
  scale.resize(X.cols());
  const std::optional<double> background = findBackground(table, ranges);
  const std::vector<bool> isScaled =
      background ? scaleMarks(table, ranges, *background, *this) : std::vector<bool>(X.cols());
  std::vector<int> constant;
  for (int j = 0; j < X.cols(); ++j) {
    if (!isScaled[j]) standardize(table, ranges, j, offset[j], scale[j]);
    if (ranges.isConstant(j)) constant.push_back(j);
  }
  return constant;
}

void Scaling::fitTarget(const Vector& y) {
  const Table column(y.data(), y.size(), 1);
  standardize(column, Ranges(column), 0, targetOffset, targetScale);
}

bool Scaling::isValidFor(Index cols) const {
  return offset.size() == cols && scale.size() == cols && scale.minCoeff() > 0 && targetScale > 0;
}

template <class Scalar>
MatrixOf<Scalar> Scaling::inputs(const Matrix& X) const {
  const Vector factor = scale.cwiseInverse();
  MatrixOf<Scalar> scaled(X.rows(), X.cols());
  for (Index i = 0; i < X.rows(); ++i) {
    for (Index j = 0; j < X.cols(); ++j) scaled(i, j) = Scalar((X(i, j) - offset[j]) * factor[j]);
  }
  return scaled;
}

template MatrixOf<float> Scaling::inputs(const Matrix&) const;
template MatrixOf<double> Scaling::inputs(const Matrix&) const;

Weights Scaling::toUserUnits(Weights weights) const {
  for (Index j = 0; j < scale.size(); ++j) {
    weights.coefs[0].row(j) /= scale[j];
    weights.intercepts[0] -= offset[j] * weights.coefs[0].row(j).transpose();
  }
  weights.coefs.back() *= targetScale;
  for (double& bias : weights.intercepts.back()) bias = bias * targetScale + targetOffset;
  return weights;
}

Weights Scaling::toTrainingUnits(Weights weights) const {
  for (double& bias : weights.intercepts.back()) bias = (bias - targetOffset) / targetScale;
  weights.coefs.back() /= targetScale;
  for (Index j = 0; j < scale.size(); ++j) {
    weights.intercepts[0] += offset[j] * weights.coefs[0].row(j).transpose();
    weights.coefs[0].row(j) *= scale[j];
  }
  return weights;
}

Weights Scaling::gradientToUserUnits(Weights gradient) const {
  for (Index j = 0; j < scale.size(); ++j) {
    gradient.coefs[0].row(j) *= scale[j];
    gradient.coefs[0].row(j) += offset[j] * gradient.intercepts[0].transpose();
  }
  for (size_t l = 0; l < gradient.coefs.size(); ++l) {
    const double factor = l + 1 < gradient.coefs.size() ? lossUnit() : targetScale;
    gradient.coefs[l] *= factor;
    gradient.intercepts[l] *= factor;
  }
  return gradient;
}

}  // namespace occam::network
