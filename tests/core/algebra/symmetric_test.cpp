#include <gtest/gtest.h>

#include <cmath>

#include "occam/algebra/gram.h"
#include "occam/algebra/symmetric_eigen.h"
#include "occam/base/random.h"

namespace occam {
namespace {

Matrix simpleProduct(const Matrix& left, const Matrix& right) { return left.lazyProduct(right); }

struct Eigenpairs {
  Vector values;
  Matrix vectors;
};

Eigenpairs symmetricEigen(const Matrix& symmetric) {
  SymmetricEigensolver solver(symmetric);
  while (!solver.advance()) {
  }
  return {solver.values(), solver.vectors(0, symmetric.rows())};
}

void expectDecomposes(const Matrix& symmetric) {
  const auto [values, vectors] = symmetricEigen(symmetric);
  const Index n = symmetric.rows();
  const Matrix overlaps = simpleProduct(vectors, vectors.transpose());
  EXPECT_LT((overlaps - Matrix::Identity(n, n)).cwiseAbs().maxCoeff(), 1e-13);
  const Matrix rebuilt = simpleProduct(vectors.transpose(), values.asDiagonal() * vectors);
  EXPECT_LE((rebuilt - symmetric).cwiseAbs().maxCoeff(), 1e-13 * values.cwiseAbs().maxCoeff());
  for (Index k = 1; k < n; ++k) EXPECT_GE(values[k - 1], values[k]);
}

TEST(Gram, EqualsTheSimpleProductForAnyShapeAndShareOfZeros) {
  Random random(1);
  for (const Index rows : {1, 3, 256, 300}) {
    for (const Index cols : {1, 4, 7, 18}) {
      for (const double zeros : {0.0, 0.9, 1.0}) {
        Matrix X = random.normal(rows, cols);
        for (double& value : X.reshaped()) value *= random.uniform() >= zeros;
        EXPECT_LT((gram(X) - simpleProduct(X.transpose(), X)).cwiseAbs().maxCoeff(), 1e-11);
      }
    }
  }
}

TEST(SymmetricEigen, DecomposesIndefiniteMatricesOfAnyScale) {
  Random random(2);
  for (const Index n : {1, 2, 3, 8, 9, 40}) {
    const Matrix square = random.normal(n, n);
    const Matrix symmetric = square + square.transpose();
    for (const double scale : {1.0, 1e-200, 1e200}) expectDecomposes(scale * symmetric);
  }
}

TEST(SymmetricEigen, DecomposesRepeatedAndZeroValues) {
  Random random(3);
  expectDecomposes(Matrix::Zero(5, 5));
  expectDecomposes(Matrix::Identity(5, 5));
  expectDecomposes(Matrix::Ones(60, 60));
  expectDecomposes(Matrix::Ones(20, 20) - Matrix::Identity(20, 20));
  expectDecomposes(gram(random.normal(3, 30)));
  Matrix path = Matrix::Zero(21, 21);
  for (Index i = 1; i < 21; ++i) path(i, i - 1) = path(i - 1, i) = 1;
  expectDecomposes(path);
}

TEST(SymmetricEigen, KeepsTheSmallValuesOfBadlyScaledColumns) {
  Random random(4);
  const Matrix X = random.normal(50, 9);
  Vector scales(9);
  for (Index j = 0; j < 9; ++j) scales[j] = std::pow(10, j * 4 % 9 - 4);
  // The scales multiply to 1, so the determinant is unchanged.
  const double determinant = symmetricEigen(gram(X)).values.prod();
  EXPECT_NEAR(symmetricEigen(gram(X * scales.asDiagonal())).values.prod() / determinant, 1, 1e-9);
}

}  // namespace
}  // namespace occam
