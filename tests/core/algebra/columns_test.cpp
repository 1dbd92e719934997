#include <gtest/gtest.h>

#include <cmath>

#include "occam/algebra/gram.h"
#include "occam/algebra/moments.h"
#include "occam/algebra/whiten.h"
#include "occam/anomaly/gaussian_detector.h"
#include "occam/base/random.h"
#include "occam/pca/pca.h"

namespace occam {
namespace {

TEST(ColumnMoments, EqualTheSimpleOnesAtAnyWidth) {
  Random random(1);
  for (const Index cols : {1, 4, 7}) {
    const Matrix X = random.normal(37, cols);
    const ColumnMoments moments = columnMoments(X);
    for (Index j = 0; j < cols; ++j) {
      const double mean = X.col(j).mean();
      EXPECT_NEAR(moments.mean[j], mean, 1e-14);
      EXPECT_NEAR(moments.deviation[j], std::sqrt((X.col(j).array() - mean).square().mean()),
                  1e-14);
      EXPECT_EQ(moments.lowest[j], X.col(j).minCoeff());
      EXPECT_EQ(moments.highest[j], X.col(j).maxCoeff());
    }
  }
}

TEST(WhitenRows, EqualsOneRowAtATime) {
  Random random(2);
  const Cholesky factor(gram(random.normal(20, 5)));
  Matrix together = random.normal(11, 5);
  Matrix apart = together;
  whitenRows(factor, together);
  for (Index i = 0; i < apart.rows(); ++i) factor.whitenInPlace(&apart(i, 0));
  EXPECT_LT((together - apart).cwiseAbs().maxCoeff(), 1e-14);
}

TEST(GaussianModels, FitGradedAndConstantColumnsOfAnyShape) {
  Random random(3);
  for (const Index rows : {2, 5, 300}) {
    for (const Index cols : {1, 2, 11}) {
      Matrix X = random.normal(rows, cols);
      for (Index j = 0; j < cols; ++j) X.col(j) *= j % 4 == 1 ? 0 : std::pow(0.01, j);
      const PcaModel pca = fit(PcaTrainer({}, X));
      EXPECT_LT((pca.inverseTransform(pca.transform(X)) - X).cwiseAbs().maxCoeff(), 1e-13);
      const auto detector = fit(GaussianDetectorTrainer({CovarianceKind::Full}, X));
      EXPECT_TRUE(detector.scoreSamples(X).allFinite());
    }
  }
}

}  // namespace
}  // namespace occam
