#include <gtest/gtest.h>

#include <cmath>
#include <vector>

#include "occam/algebra/cholesky.h"
#include "occam/algebra/decay.h"
#include "occam/algebra/logarithm.h"
#include "occam/algebra/precise_sum.h"
#include "occam/algebra/product.h"
#include "occam/base/random.h"

namespace occam {
namespace {

TEST(Product, EqualsThePlainProductAtAnyWidthOfDoubles) {
  Random random(1);
  for (const Index rows : {1, 3, 6}) {
    for (const Index width : {1, 2, 3, 7, 10, 21}) {
      const Matrix A = random.normal(rows, 9).cwiseMax(0);
      const Matrix B = random.normal(9, width);
      Matrix C = random.normal(rows, width);
      const Matrix expected = C + A.lazyProduct(B);
      addProduct(Strided<double>{A.data(), rows, 9, 9}, B.data(), C.data(), width);
      EXPECT_LT((C - expected).cwiseAbs().maxCoeff(), 1e-13);
    }
  }
}

TEST(Cholesky, SolvesForManyColumnsAtOnce) {
  Random random(2);
  for (const Index size : {1, 8, 21}) {
    for (const Index width : {1, 3, 10}) {
      const Matrix root = random.normal(size, size);
      const Matrix A = root.lazyProduct(root.transpose()) + Matrix::Identity(size, size);
      const Matrix expected = random.normal(size, width);
      Matrix B = A.lazyProduct(expected);
      Cholesky(A).solveInPlace(B.data(), width);
      EXPECT_LT((B - expected).cwiseAbs().maxCoeff(), 1e-12);
    }
  }
}

TEST(Decay, EqualsTheExponential) {
  const std::vector<double> given{0, 1e-20, 1e-5, 0.3, 1, 17.5, 300};
  std::vector<double> found = given;
  decay(found, 2);
  for (size_t i = 0; i < given.size(); ++i) {
    EXPECT_NEAR(found[i] / std::exp(-2 * given[i]), 1, 1e-15 * (1 + given[i]));
  }
}

TEST(TakeLogs, EqualsTheLogarithmUpToAValueThatIsOutOfRange) {
  const std::vector<double> given{1e-200, 0.3, 0.9999, 1, 1.0007, 17.5, 1e250, -1, 2};
  std::vector<double> found = given;
  ASSERT_EQ(takeLogs(found, 0), 7);
  for (size_t i = 0; i < given.size(); ++i) {
    EXPECT_DOUBLE_EQ(found[i], i < 7 ? std::log(given[i]) : given[i]);
  }
}

// (1 + 2⁻³⁰)(1 − 2⁻³⁰) is 1 − 2⁻⁶⁰, which a double would round to 1.
TEST(PreciseSum, KeepsTheDigitsOfWholeRowsThatADoubleLoses) {
  for (const int size : {1, 4, 5}) {
    const std::vector<double> above(size, 1 + 0x1p-30);
    const std::vector<double> below(size, 1 - 0x1p-30);
    PreciseSum sum{double(size)};
    subtractDot(sum, above.data(), below.data(), size);
    EXPECT_EQ(sum.value(), size * 0x1p-60);

    std::vector<PreciseSum> sums(size, PreciseSum{-1});
    addMultiple(sums.data(), above.data(), {below[0]}, size);
    for (const PreciseSum& each : sums) EXPECT_EQ(each.value(), -0x1p-60);
  }
}

}  // namespace
}  // namespace occam
