#include "occam/algebra/cholesky.h"

#include <algorithm>
#include <cmath>

namespace occam {
namespace {

double dot(const double* a, const double* b, Index size) {
  return Eigen::Map<const Vector>(a, size).dot(Eigen::Map<const Vector>(b, size));
}

}  // namespace

bool Cholesky::factor(const Matrix& symmetric) {
  lower_ = symmetric;
  factorInPlace();
  return succeeded();
}

// Row by row, so that every sum runs over contiguous numbers.
void Cholesky::factorInPlace() {
  const Index size = lower_.rows();
  smallestPivot_ = 1;
  for (Index i = 0; i < size; ++i) {
    double* row = &lower_(i, 0);
    for (Index j = 0; j < i; ++j) row[j] = (row[j] - dot(row, &lower_(j, 0), j)) / lower_(j, j);
    const double pivot = row[i] - dot(row, row, i);
    if (!(pivot > 0) || std::isinf(pivot)) {
      smallestPivot_ = 0;
      return;
    }
    smallestPivot_ = std::min(smallestPivot_, pivot / row[i]);
    row[i] = std::sqrt(pivot);
    std::fill(row + i + 1, row + size, 0.0);
  }
}

double Cholesky::logDeterminant() const {
  double sum = 0;
  for (Index i = 0; i < lower_.rows(); ++i) sum += std::log(lower_(i, i));
  return 2 * sum;
}

void Cholesky::whitenInPlace(double* b) const {
  for (Index i = 0; i < lower_.rows(); ++i) {
    b[i] = (b[i] - dot(lower_.row(i).data(), b, i)) / lower_(i, i);
  }
}

void Cholesky::solveInPlace(double* b) const {
  whitenInPlace(b);
  for (Index i = lower_.rows() - 1; i >= 0; --i) {
    const double solved = b[i] /= lower_(i, i);
    Eigen::Map<RowVector>(b, i) -= solved * lower_.row(i).head(i);
  }
}

// Without the row, each later one has an entry above the diagonal. Rotating columns clears it.
void Cholesky::remove(Index row) {
  const Index size = lower_.rows() - 1;
  Matrix smaller = Matrix::Zero(size, size);
  Vector cosines(size);
  Vector sines(size);
  for (Index i = 0; i < size; ++i) {
    const double* from = &lower_(i < row ? i : i + 1, 0);
    std::copy_n(from, std::min(i + 1, row), &smaller(i, 0));
    if (i < row) continue;
    double carried = from[row];
    for (Index j = row; j < i; ++j) {
      smaller(i, j) = cosines[j] * carried + sines[j] * from[j + 1];
      carried = cosines[j] * from[j + 1] - sines[j] * carried;
    }
    smaller(i, i) = std::sqrt(carried * carried + from[i + 1] * from[i + 1]);
    cosines[i] = carried / smaller(i, i);
    sines[i] = from[i + 1] / smaller(i, i);
  }
  lower_ = std::move(smaller);
}

Vector Cholesky::solve(Vector b) const {
  solveInPlace(b.data());
  return b;
}

}  // namespace occam
