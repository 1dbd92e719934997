#include "occam/linear/leading_curvature.h"

#include <algorithm>
#include <utility>

#include "occam/algebra/gram.h"
#include "occam/algebra/orthonormalize.h"
#include "occam/algebra/product.h"
#include "occam/base/random.h"

namespace occam {
namespace {

using Detail = Curvature::Detail;

Strided<double> all(const Matrix& A) { return {A.data(), A.rows(), A.cols(), A.cols()}; }

Matrix times(const Strided<double>& A, const double* B, Index width) {
  Matrix product = Matrix::Zero(A.rows, width);
  addProduct(A, B, product.data(), width);
  return product;
}

// As many as make a Hessian that costs no more than a few gradients.
Index axisCount(const LinearCost& cost) {
  const DesignMatrix& design = cost.design();
  const auto classes = double(cost.loss.outputs);
  const auto workFor = [&](double side) {
    const double whole = side * classes;
    return classes * whole * (4 + 0.3 * side) * double(design.rows()) / 4 +
           whole * whole * whole / 6;
  };
  Index count = std::min<Index>(design.cols() / 4, 32);
  while (count > 0 && workFor(double(count + 1)) > 8 * classes * design.passWork()) --count;
  return count;
}

// Two rounds of the power method on L Lᵀ, each kept at right angles to the intercept. Rough axes
// cost only speed.
Matrix leadingAxes(const Matrix& lower, Index width) {
  Matrix axes = Random(0).normal(lower.rows(), width);
  for (int round = 0; round < 2; ++round) {
    axes = times(all(lower), times(all(lower).transposed(), axes.data(), width).data(), width);
    Matrix rows = axes.transpose();
    for (Index j = 0; j < rows.cols(); ++j) rows(0, j) = j == 0;
    orthonormalizeRows(rows);
    axes = rows.transpose();
  }
  return axes;
}

}  // namespace

void LeadingCurvature::follow(const LinearCost& cost, const Curvature& rough) {
  const DesignMatrix& design = cost.design();
  const Index count =
      rough.detail() == Detail::Shared && cost.loss.outputs > 1 ? axisCount(cost) : 0;
  if (count < 8) return coordinates_.reset();
  const Matrix& lower = rough.lower();
  if (isEmpty()) {
    axes_ = leadingAxes(lower, count + 1);
    Matrix table(design.rows(), count);
    design.score(0, design.rows(), Matrix(axes_.rightCols(count)).data(), count, table.data());
    coordinates_ = std::make_shared<const DesignMatrix>(std::move(table));
  }
  shared_.factor(gram(times(all(lower).transposed(), axes_.data(), count + 1)));
  if (shared_.smallestPivot() < 1e-10) return coordinates_.reset();
  renew(cost);
}

void LeadingCurvature::renew(const LinearCost& cost) {
  if (!isEmpty()) exact_.measure(cost.over(coordinates_), Detail::Full);
}

void LeadingCurvature::divide(Vector& direction, const Curvature& rough) const {
  if (isEmpty()) return rough.divide(direction);
  const Index classes = direction.size() / axes_.rows();
  Matrix within = times(all(axes_).transposed(), direction.data(), classes);
  Vector change = Vector::Map(within.data(), within.size());
  exact_.divide(change);
  shared_.solveInPlace(within.data(), classes);
  for (Index k = 0; k < change.size(); ++k) change[k] -= within.data()[k];
  centreClasses(change, classes);
  rough.divide(direction);
  addProduct(all(axes_), change.data(), direction.data(), classes);
}

}  // namespace occam
