#include <gtest/gtest.h>

#include "occam/algebra/cholesky.h"
#include "occam/recommend/factor_descent.h"
#include "occam/recommend/row_solver.h"
#include "occam/recommend/sparse_svd.h"

namespace occam {
namespace {

// Row i has its first i + 1 columns filled.
Sparse staircase(int size, Random& random) {
  Sparse table{size};
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column <= row; ++column) table.add(column, random.normal());
    table.endRow();
  }
  return table;
}

TEST(RowSolver, SolvesTheNormalEquationsForFewRatingsAndForMany) {
  Random random(1);
  const Sparse table = staircase(9, random);
  for (const Index width : {4, 5}) {
    const Matrix others = random.normal(9, width);
    const Matrix variances = random.normal(9, width).cwiseAbs();
    const RowVector penalty = random.normal(1, width).cwiseAbs();
    const RowVector prior = random.normal(1, width);
    RowSolver solver(others, variances, penalty, true);
    for (Index row = 0; row < table.rows(); ++row) {
      Matrix system = penalty.asDiagonal();
      Vector target = penalty.cwiseProduct(prior).transpose();
      table.forEachIn(row, [&](int other, double rating) {
        Vector z = others.row(other).transpose();
        z[0] = 1;
        system += z * z.transpose();
        for (Index j = 1; j < width; ++j) system(j, j) += variances(other, j);
        target += (rating - others(other, 0)) * z;
      });
      RowVector values = prior;
      solver.solve(table, row, values);
      EXPECT_TRUE(values.transpose().isApprox(Cholesky(system).solve(target), 1e-10));
      EXPECT_TRUE(solver.curvature().transpose().isApprox(system.diagonal(), 1e-12));
    }
  }
}

TEST(FactorDescent, SlopesEqualDifferences) {
  Random random(2);
  Factorization state(staircase(4, random), 2);
  state.setPenalty(0.3);
  state.users.values = random.normal(4, 3);
  state.items.values = random.normal(4, 3);
  const FactorSlopes slopes = slopesOf(state, state.errors());
  const auto check = [&](Side& side, const Slopes& expected) {
    for (Index k = 0; k < side.values.size(); ++k) {
      const auto costAfter = [&](double change) {
        side.values(k) += change;
        const double cost = state.cost(state.errors());
        side.values(k) -= change;
        return cost;
      };
      // The cost is quadratic in any one value, so whole steps are exact.
      EXPECT_NEAR(expected.gradient(k), (costAfter(1) - costAfter(-1)) / 2, 1e-10);
      EXPECT_NEAR(expected.curvature(k), costAfter(1) + costAfter(-1) - 2 * costAfter(0), 1e-10);
    }
  };
  check(state.users, slopes.users);
  check(state.items, slopes.items);
}

TEST(SparseSvd, FindsEverySingularVectorAndThenZeros) {
  Random random(3);
  const Sparse table = staircase(5, random);
  const auto [vectors, values] = leadingSingularVectors(table, 7, 200, random);
  const Matrix dense = table.toDense();
  for (Index j = 0; j < 5; ++j) {
    const Vector image = dense.transpose() * (dense * vectors.col(j));
    EXPECT_NEAR(vectors.col(j).norm(), 1, 1e-12);
    EXPECT_TRUE(image.isApprox(values[j] * values[j] * vectors.col(j), 1e-6));
  }
  EXPECT_TRUE(vectors.rightCols(2).isZero());
}

}  // namespace
}  // namespace occam
