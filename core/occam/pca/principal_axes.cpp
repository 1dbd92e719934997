#include "occam/pca/principal_axes.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace occam {
namespace {

using Limits = std::numeric_limits<double>;

// Centring fills in the zeros that make the product cheap, so a column whose lowest value is near
// its mean, as a pixel's is, is measured from there. The rest of the mean comes off the product.
double originOf(const ColumnMoments& columns, Index j) {
  const bool isNear = columns.mean[j] - columns.lowest[j] <= 2 * columns.deviation[j];
  return isNear ? columns.lowest[j] : columns.mean[j];
}

// An axis could point either way. As in scikit-learn, its largest entry is made positive.
void chooseSign(Vector& axis) {
  const double nearlyLargest = (1 - 1e-12) * axis.cwiseAbs().maxCoeff();
  Index first = 0;
  while (std::abs(axis[first]) < nearlyLargest) ++first;
  axis = (axis[first] < 0 ? -1 : 1) * axis.array() + 0.0;
}

}  // namespace

PrincipalAxes::PrincipalAxes(Matrix X, const ColumnMoments& columns) : cols_(X.cols()) {
  for (int j = 0; j < cols_; ++j) (columns.isConstant(j) ? constant_ : varying_).push_back(j);
  if (varying_.empty()) return;
  // A power of two, so that scaling rounds nothing.
  unit_ =
      std::ldexp(1, std::ilogb(std::max(columns.deviation(varying_).maxCoeff(), Limits::min())));
  resolution_ = Vector::Zero(cols_);
  for (const int j : varying_) {
    const double spread = std::sqrt(X.rows()) * (columns.deviation[j] / unit_);
    const double offset = std::sqrt(X.rows()) * (std::abs(columns.mean[j]) / unit_);
    totalSquares_ += spread * spread;
    resolution_[j] = 1e-12 * spread + Limits::epsilon() / 2 * offset;
  }

  const Index width = std::ssize(varying_);
  RowVector centre = shiftAndCompact(X, columns);
  if (X.rows() >= width) {
    solver_ = std::make_unique<GramSvd>(std::move(X), width, std::move(centre));
    return;
  }
  centred_ = X.leftCols(width).rowwise() - centre;
  X = Matrix();
  solver_ = std::make_unique<GramSvd>(centred_.transpose(), centred_.rows(),
                                      RowVector::Zero(centred_.rows()));
}

// Moves the varying columns to the left, each measured from its origin, and returns their means.
RowVector PrincipalAxes::shiftAndCompact(Matrix& X, const ColumnMoments& columns) const {
  const Index width = std::ssize(varying_);
  RowVector origins(width);
  for (Index k = 0; k < width; ++k) origins[k] = originOf(columns, varying_[k]);
  const double perUnit = 1 / unit_;
  RowVector sums = RowVector::Zero(width);
  for (Index i = 0; i < X.rows(); ++i) {
    Eigen::Map<RowVector> row(&X(i, 0), width);
    if (!constant_.empty()) {
      for (Index k = 0; k < width; ++k) row[k] = row.data()[varying_[k]];
    }
    row = (row - origins) * perUnit;
    sums += row;
  }
  return sums / X.rows();
}

void PrincipalAxes::advance(Index wanted) {
  if (stage() == Stage::Extract) axes_.conservativeResize(wanted, cols_);
  if (found_ < std::ssize(varying_)) {
    Matrix directions = solver_->advance(wanted);
    if (isWide() && directions.rows() > 0) directions = directions * centred_;
    for (Index k = 0; k < directions.rows(); ++k) addAxis(&directions(k, 0));
    return;
  }
  for (; found_ < wanted; ++found_) {
    axes_.row(found_).setZero();
    axes_(found_, constant_[found_ - varying_.size()]) = 1;
  }
}

void PrincipalAxes::addAxis(const double* direction) {
  Vector given = Vector::Zero(cols_);
  for (size_t k = 0; k < varying_.size(); ++k) given[varying_[k]] = direction[k];
  Vector axis = given;
  if (isWide() && !straighten(axis)) {
    // The rows span nothing more, so go on with the column that the axes cover least.
    Vector covered = Vector::Zero(cols_);
    for (Index k = 0; k < found_; ++k) covered += axes_.row(k).cwiseAbs2();
    axis = Vector::Unit(cols_, std::ranges::min_element(covered) - covered.begin());
    straighten(axis);
  }
  chooseSign(axis);
  const double spread =
      isWide() ? std::abs(given.dot(axis)) : std::sqrt(solver_->squares()[found_]);
  if (spread <= axis.cwiseAbs().dot(resolution_)) flatAxes_.push_back(found_);
  axes_.row(found_++) = axis;
}

// Makes an axis a unit vector at right angles to those before it. False if it lies in their span.
bool PrincipalAxes::straighten(Vector& axis) const {
  double length = axis.norm();
  for (int pass = 0; pass < 2 && length > 1e-140; ++pass) {
    axis /= length;
    for (Index k = 0; k < found_; ++k) axis -= axes_.row(k).dot(axis) * axes_.row(k).transpose();
    length = axis.norm();
    // Little was cancelled, so rounding has left next to nothing of the earlier axes.
    if (length > 0.5) {
      axis /= length;
      return true;
    }
  }
  return false;
}

Vector PrincipalAxes::shares() const {
  Vector shares = Vector::Zero(cols_);
  if (!solver_) return shares;
  shares.head(solver_->squares().size()) = solver_->squares() / totalSquares_;
  for (const Index k : flatAxes_) shares[k] = 0;
  return shares.cwiseMin(1);
}

}  // namespace occam
