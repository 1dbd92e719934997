#include <gtest/gtest.h>

#include "occam/algebra/least_squares.h"
#include "occam/linear/curvature.h"
#include "occam/margins/linear_svc_dual.h"
#include "occam/optimize/lbfgs.h"
#include "occam/optimize/update_rules.h"

namespace occam {
namespace {

// Mostly zeros, so that it is stored sparse for training once it has enough columns.
Matrix patchy(Random& random, Index rows, Index cols) {
  return random.normal(rows, cols).unaryExpr([](double x) { return x > 0.7 ? x : 0; });
}

LinearCost costFor(Loss::Kind kind, Index cols, Index outputs) {
  Random random(1);
  const Index rows = 70;
  Loss loss{kind, Vector(rows), Vector(rows), outputs};
  for (Index i = 0; i < rows; ++i) {
    loss.targets[i] = outputs > 1 ? i % outputs : 2 * (i % 2) - 1;
    loss.weights[i] = random.uniform(0.5, 2);
  }
  DesignMatrix design = DesignMatrix::forTraining(patchy(random, rows, cols), true);
  return {std::make_shared<const DesignMatrix>(std::move(design)),
          loss,
          {.l2 = 2, .intercept = 1},
          true};
}

void expectTrueDerivatives(LinearCost cost) {
  Random random(2);
  const Vector theta = 0.3 * random.normal(cost.size(), 1).col(0);
  Vector direction = random.normal(cost.size(), 1).col(0);
  centreClasses(direction, cost.loss.outputs);
  const double h = 1e-6;
  Vector ahead;
  Vector behind;
  Vector gradient;
  const double rise =
      cost.evaluate(theta + h * direction, ahead) - cost.evaluate(theta - h * direction, behind);
  cost.evaluate(theta, gradient);
  EXPECT_NEAR(gradient.dot(direction), rise / (2 * h), 1e-7);

  Curvature curvature;
  curvature.measure(cost, Curvature::Detail::Full);
  Vector recovered = (ahead - behind) / (2 * h);
  curvature.divide(recovered);
  EXPECT_LT((recovered - direction).norm(), 1e-5);
}

TEST(LinearCost, GradientsAndHessiansMatchDifferences) {
  using enum Loss::Kind;
  for (const Index cols : {3, 25}) {
    for (const auto kind : {Squared, Logistic, SquaredHinge, RoundedHinge}) {
      expectTrueDerivatives(costFor(kind, cols, 1));
    }
    for (const Index classes : {3, 15}) expectTrueDerivatives(costFor(Softmax, cols, classes));
  }
}

struct Rosenbrock : Objective {
  double evaluate(const Vector& theta, Vector& gradient) override {
    const double across = theta[1] - theta[0] * theta[0];
    gradient << 2 * (theta[0] - 1) - 400 * across * theta[0], 200 * across;
    return (theta[0] - 1) * (theta[0] - 1) + 100 * across * across;
  }
};

TEST(Lbfgs, FollowsACurvedValleyAndThenStops) {
  Rosenbrock valley;
  Lbfgs lbfgs(Vector{{-1.2, 1}});
  int steps = 0;
  while (steps < 200 && lbfgs.step(valley)) ++steps;
  EXPECT_LT(steps, 200);
  EXPECT_LT((lbfgs.theta() - Vector::Ones(2)).norm(), 1e-8);
}

// Two steps down J = θ²/2 from θ = 1.
double afterTwoSteps(auto rule) {
  double theta = 1;
  for (int step = 0; step < 2; ++step) {
    const double gradient = theta;
    rule.update(&theta, &gradient, 0.1);
  }
  return theta;
}

TEST(UpdateRules, AgreeWithHandCalculations) {
  EXPECT_NEAR(afterTwoSteps(GradientDescent<double>(1)), 0.81, 1e-12);
  EXPECT_NEAR(afterTwoSteps(Momentum<double>(1, 0.9, false)), 0.72, 1e-12);
  EXPECT_NEAR(afterTwoSteps(Momentum<double>(1, 0.9, true)), 0.5751, 1e-12);
  EXPECT_NEAR(afterTwoSteps(Adam<double>(1)), 0.800412, 1e-6);
}

TEST(Cholesky, SolvesOrSaysThatItCannot) {
  const Cholesky cholesky(Matrix{{4, 2}, {2, 5}});
  EXPECT_LT((cholesky.solve(Vector{{8, 12}}) - Vector{{1, 2}}).norm(), 1e-14);
  EXPECT_NEAR(cholesky.logDeterminant(), std::log(16), 1e-14);
  EXPECT_FALSE(Cholesky(Matrix{{1, 2}, {2, 1}}).succeeded());
}

TEST(LeastSquares, ZeroesTheGradientByEveryRoute) {
  Random random(3);
  for (const auto& [rows, cols] :
       {std::pair{1, 1}, {9, 4}, {4, 9}, {600, 30}, {20, 120}, {1, 120}}) {
    for (const bool repeats : {false, true}) {
      Matrix X = random.normal(rows, cols);
      if (repeats) X.col(0) = X.col(cols - 1);
      const Vector y = random.normal(rows, 1).col(0);
      for (const double ridge : {0.0, 1e-9, 2.0}) {
        const LeastSquaresFit fit = solveLeastSquares(X, y, ridge);
        const Vector errors = (X * fit.coef - y).array() + fit.intercept;
        EXPECT_LT((X.transpose() * errors + ridge * fit.coef).norm(), 1e-10);
        EXPECT_NEAR(errors.sum(), 0, 1e-10);
        if (repeats) EXPECT_NEAR(fit.coef[0], fit.coef[cols - 1], 1e-5);
      }
    }
  }
}

TEST(DualCoordinateDescent, AWarmStartWithExamplesLeftOutEqualsAColdOne) {
  Random random(4);
  const Features X = patchy(random, 40, 60);
  const Vector signs = random.normal(40, 1).col(0).cwiseSign();
  Vector costs = Vector::Ones(40);
  for (const HingeLoss loss : {HingeLoss::Squared, HingeLoss::Plain}) {
    DualCoordinateDescent warm(X, signs, Vector::Ones(40), {loss, 1e-9});
    EXPECT_TRUE(warm.solve());
    costs.tail(10).setZero();
    warm.setCosts(costs);
    EXPECT_TRUE(warm.solve());
    const Features kept = Matrix(X.dense()->topRows(30));
    DualCoordinateDescent cold(kept, signs.head(30), costs.head(30), {loss, 1e-9});
    EXPECT_TRUE(cold.solve());
    EXPECT_LT((warm.weights() - cold.weights()).norm(), 1e-7);
  }
}

}  // namespace
}  // namespace occam
