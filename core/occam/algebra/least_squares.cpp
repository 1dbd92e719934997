#include "occam/algebra/least_squares.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <utility>

#include "occam/algebra/cholesky.h"
#include "occam/algebra/gram.h"
#include "occam/algebra/householder.h"
#include "occam/algebra/least_squares_problem.h"

namespace occam {
namespace {

constexpr Index blockRows = GramSum::blockRows;

// Xᵀ (y − X w) − ridge w, on the centred data.
Vector downhillAt(const LeastSquaresProblem& problem, const Vector& coef) {
  const Index n = coef.size();
  Vector downhill = -problem.ridge * coef;
  Matrix block;
  for (Index first = 0; first < problem.X.rows(); first += blockRows) {
    problem.fill(block, first, blockRows);
    for (const auto row : block.rowwise()) {
      downhill += (row[n] - row.head(n).dot(coef)) * row.head(n).transpose();
    }
  }
  return downhill;
}

// The normal equations, XᵀX w = Xᵀy. Quick, but they square the condition number, so this gives up
// unless the columns are clearly independent.
std::optional<LeastSquaresFit> solveNormalEquations(const LeastSquaresProblem& problem) {
  const Index n = problem.X.cols();
  GramSum sum(n + 1);
  Matrix block;
  for (Index first = 0; first < problem.X.rows(); first += blockRows) {
    problem.fill(block, first, blockRows);
    sum.add(block);
  }
  const Matrix products = sum.total();
  Matrix gram = products.topLeftCorner(n, n);
  for (Index j = 0; j < n; ++j) gram(j, j) += problem.noise[j] == 0 ? 1 : problem.ridge;
  const Vector lengths = gram.diagonal().cwiseSqrt();
  const Cholesky cholesky(std::move(gram));
  if (cholesky.smallestPivot() < 1e-7 || lengths.minCoeff() < 1e-140 ||
      (cholesky.lower().diagonal() - 100 * problem.noise).minCoeff() < 0) {
    return std::nullopt;
  }
  Vector coef = cholesky.solve(products.row(n).head(n));
  // Solving again for what is left of y wins back the lost digits, and shows how many were lost.
  const Vector correction = cholesky.solve(downhillAt(problem, coef));
  coef += correction;
  if (!(correction.cwiseProduct(lengths).norm() <= 1e-6 * coef.cwiseProduct(lengths).norm())) {
    return std::nullopt;
  }
  return problem.fitOf(std::move(coef), (problem.noise.array() > 0).count());
}

// The shortest [w, e] with X w + √ridge e = y, which takes no square of the many columns.
LeastSquaresFit solveWideRidge(const LeastSquaresProblem& problem) {
  const Index m = problem.X.rows();
  const Index n = problem.X.cols();
  Matrix rows;
  problem.fill(rows, 0, m);
  Vector targets = rows.col(n);
  Matrix widened = Matrix::Zero(m, n + m);
  widened.leftCols(n) = rows.leftCols(n);
  widened.rightCols(m).diagonal().setConstant(std::sqrt(problem.ridge));
  // Centred rows add up to zero. Reflecting (1, …, 1) onto the last axis makes the last row zero,
  // which takes a share of it from each of the others, and leaves m − 1 that are independent.
  const Index kept = problem.hasIntercept ? m - 1 : m;
  if (problem.hasIntercept) {
    const double share = 1 / (std::sqrt(double(m)) + 1);
    for (Index i = 0; i < kept; ++i) {
      widened.row(i).head(n) -= share * rows.row(kept).head(n);
      targets[i] -= share * targets[kept];
    }
  }
  rows.resize(0, 0);
  widened.conservativeResize(kept, n + m);
  if (kept == 0) return problem.fitOf(Vector::Zero(n), n);
  return problem.fitOf(shortestSolution(std::move(widened), targets.head(kept)).head(n), n);
}

}  // namespace

LeastSquaresProblem::LeastSquaresProblem(const Features& ofX, const Vector& ofY, double ofRidge,
                                         bool withIntercept)
    : X(ofX),
      y(ofY),
      ridge(ofRidge),
      hasIntercept(withIntercept),
      means(RowVector::Zero(X.cols() + 1)) {
  const Index n = X.cols();
  const auto m = double(X.rows());
  Matrix block;
  // Measured from the first row, a constant column is exactly zero and an offset costs no digits.
  if (hasIntercept) {
    fill(block, 0, 1);
    means = block.row(0);
  }
  RowVector sums = RowVector::Zero(n + 1);
  RowVector reaches = sums;
  for (Index first = 0; first < X.rows(); first += blockRows) {
    fill(block, first, blockRows);
    for (const auto row : block.rowwise()) {
      sums += row;
      reaches = reaches.cwiseMax(row.cwiseAbs());
    }
  }
  if (hasIntercept) means += sums / m;
  // An entry is rounded in proportion to its size, and the arithmetic in proportion to its spread.
  const double growth = 4 + std::sqrt(m) / 8;
  noise.resize(n);
  for (Index j = 0; j < n; ++j) {
    const double length =
        std::sqrt(m) * (std::abs(means[j]) + growth * reaches[j]) + growth * std::sqrt(ridge);
    noise[j] = reaches[j] > 1e-290 ? std::numeric_limits<double>::epsilon() * length : 0;
  }
}

void LeastSquaresProblem::fill(Matrix& block, Index first, Index count) const {
  const Index n = X.cols();
  block.resize(std::min(count, X.rows() - first), n + 1);
  for (Index i = 0; i < block.rows(); ++i) {
    if (X.dense()) {
      block.row(i).head(n) = X.dense()->row(first + i) - means.head(n);
    } else {
      block.row(i) = -means;
      X.addRowTo(first + i, 1, &block(i, 0));
    }
    block(i, n) = y[first + i] - means[n];
  }
}

LeastSquaresFit LeastSquaresProblem::fitOf(Vector coef, Index rank) const {
  const double intercept = means[X.cols()] - means.head(X.cols()).dot(coef);
  return {std::move(coef), hasIntercept ? intercept : 0, rank};
}

LeastSquaresFit solveLeastSquares(const Features& X, const Vector& y, double ridge,
                                  bool hasIntercept) {
  const LeastSquaresProblem problem(X, y, ridge, hasIntercept);
  if (!problem.isSmall() && X.rows() >= X.cols()) {
    if (auto fit = solveNormalEquations(problem)) return std::move(*fit);
  }
  if (ridge > 0 && X.cols() > std::max<Index>(X.rows(), 100)) return solveWideRidge(problem);
  return solveOrthogonally(problem);
}

}  // namespace occam
