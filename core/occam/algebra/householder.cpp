#include "occam/algebra/householder.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "occam/algebra/cholesky.h"
#include "occam/algebra/gram.h"

namespace occam {
namespace {

using Span = Eigen::Map<Vector>;

// I − strength v vᵀ, where v is 1 followed by the tail.
struct Reflection {
  const double* tail;
  Index size;
  double strength;

  // The one that gathers a column into its head. The column's tail is overwritten by v's.
  static Reflection gathering(double& head, double* tail, Index size) {
    const double rest = Span(tail, size).squaredNorm();
    if (rest == 0) return {tail, size, 0};
    const double length = -std::copysign(std::sqrt(head * head + rest), head);
    Span(tail, size) *= 1 / (head - length);
    return {tail, size, (length - std::exchange(head, length)) / length};
  }

  void apply(double& head, double* other) const {
    const Eigen::Map<const Vector> v(tail, size);
    const double amount = strength * (head + v.dot(Span(other, size)));
    head -= amount;
    Span(other, size) -= amount * v;
  }
};

}  // namespace

Householder::Householder(Matrix columns) : Householder(std::move(columns), 0, 0) {
  while (rank_ < strengths_.size()) eliminateNext();
}

Householder::Householder(Matrix columns, Index candidates, double negligible)
    : columns_(std::move(columns)),
      strengths_(std::min(columns_.rows(), columns_.cols())),
      order_(columns_.rows()) {
  std::iota(order_.begin(), order_.end(), 0);
  while (rank_ < std::min(candidates, columns_.cols())) {
    Index best = -1;
    double longest = negligible * negligible;
    for (Index j = rank_; j < candidates; ++j) {
      const double left = columns_.row(j).tail(columns_.cols() - rank_).squaredNorm();
      if (left <= longest) continue;
      longest = left;
      best = j;
    }
    if (best < 0) return;
    columns_.row(rank_).swap(columns_.row(best));
    std::swap(order_[rank_], order_[best]);
    eliminateNext();
  }
}

void Householder::eliminateNext() {
  const Index k = rank_++;
  double* head = &columns_(k, k);
  const Reflection reflection = Reflection::gathering(*head, head + 1, columns_.cols() - rank_);
  strengths_[k] = reflection.strength;
  for (Index j = rank_; j < columns_.rows(); ++j)
    reflection.apply(columns_(j, k), &columns_(j, k) + 1);
}

Vector Householder::solve(Vector b) const {
  for (Index k = rank_ - 1; k >= 0; --k) {
    const double solved = b[k] /= pivot(k);
    b.head(k) -= solved * columns_.row(k).head(k).transpose();
  }
  return b;
}

Vector Householder::solveTransposed(Vector b) const {
  for (Index k = 0; k < rank_; ++k)
    b[k] = (b[k] - columns_.row(k).head(k).dot(b.head(k))) / pivot(k);
  return b;
}

Vector Householder::expand(const Vector& b) const {
  Vector x = Vector::Zero(columns_.cols());
  x.head(rank_) = b;
  for (Index k = rank_ - 1; k >= 0; --k) {
    const Reflection reflection{columns_.row(k).data() + k + 1, x.size() - k - 1, strengths_[k]};
    reflection.apply(x[k], x.data() + k + 1);
  }
  return x;
}

void absorbRows(Matrix& triangle, Matrix& block) {
  for (Index k = 0; k < triangle.rows(); ++k) {
    const Reflection reflection = Reflection::gathering(triangle(k, k), &block(k, 0), block.cols());
    if (reflection.strength == 0) continue;
    for (Index j = k + 1; j < triangle.rows(); ++j) reflection.apply(triangle(j, k), &block(j, 0));
  }
}

Vector shortestSolution(Matrix A, const Vector& b) {
  // Aᵀ (A Aᵀ)⁻¹ b is quicker, but squares the condition number.
  const Cholesky cholesky(gram(A.transpose()));
  if (cholesky.smallestPivot() > 1e-5) {
    const Vector amounts = cholesky.solve(b);
    Vector x = Vector::Zero(A.cols());
    for (Index i = 0; i < A.rows(); ++i) x += amounts[i] * A.row(i).transpose();
    return x;
  }
  const Householder factors(std::move(A));
  return factors.expand(factors.solveTransposed(b));
}

}  // namespace occam
