#include "occam/linear/linear_regression.h"

#include <algorithm>
#include <cmath>

#include "occam/algebra/least_squares.h"
#include "occam/contract/roles.h"
#include "occam/linear/cost_queries.h"

namespace occam {
namespace {

// Past this many multiplications, a decomposition gives way to iterations that run to rounding.
constexpr double maxSparseWork = 3e8;
constexpr double maxDenseWork = 2e11;
constexpr double finestTolerance = 1e-9;

bool canDecompose(const Features& X) {
  const double work = double(X.rows()) * double(X.cols()) * double(std::min(X.rows(), X.cols()));
  return X.dense() ? work <= maxDenseWork : work <= maxSparseWork && X.rows() * X.cols() < 1e7;
}

std::vector<LinearCost> squaredCosts(DesignMatrix X, Vector y, Penalty penalty, bool hasIntercept) {
  Vector weights = Vector::Ones(y.size());
  std::vector<LinearCost> costs;
  costs.emplace_back(std::make_shared<const DesignMatrix>(std::move(X)),
                     Loss{Loss::Kind::Squared, std::move(y), std::move(weights)}, penalty,
                     hasIntercept);
  return costs;
}

// PolynomialFeatures starts with a column of ones. That it repeats the intercept is no news.
bool startsWithOnes(const Features& X) {
  return X.dense() && X.cols() > 1 && (X.dense()->col(0).array() == 1).all();
}

}  // namespace

void LinearRegressionOptions::declareModel(OptionList& option) {
  option("fitIntercept", fitIntercept, "Learn θ₀, or else hold it at 0.");
  option("positive", positive, "Allow no coefficient below 0.");
}

void LinearRegressionOptions::declare(OptionList& option) {
  declareModel(option);
  option("solver", solver, "'gd' is gradient descent. Any other name solves exactly.");
  declareDescent(option);
}

void RidgeOptions::declare(OptionList& option) {
  option.live("alpha", alpha, atLeast(0),
              "λ, the weight of Σ θⱼ². The intercept is not penalised.");
  LinearRegressionOptions::declare(option);
}

void LassoOptions::declare(OptionList& option) {
  option.live("alpha", alpha, atLeast(0), "The weight of Σ |θⱼ|. The intercept is not penalised.");
  declareModel(option);
  declareStopping(option);
}

void LinearRegressor::declare(FieldList& field) {
  field("coef", coef, "θ₁ … θₙ: the weight of each column.");
  field("intercept", intercept, "θ₀.");
  field("nIter", nIter, "How many iterations were run.");
  field.internal("l2", l2);
  field.internal("l1", l1);
  field.internal("hasIntercept", hasIntercept);
}

void LinearRegressor::restore() const {
  requireIntact(coef.size() > 0 && l2 >= 0 && l1 >= 0, "coefficients and penalties");
}

Vector LinearRegressor::predict(const Features& X) const {
  requireColumns(X.cols(), coef.size());
  Vector predictions(X.rows());
  for (Index i = 0; i < X.rows(); ++i) predictions[i] = intercept + X.rowDot(i, coef.data());
  return predictions;
}

Vector LinearRegressor::theta() const {
  Vector all(coef.size() + 1);
  all << intercept, coef;
  return all;
}

std::vector<LinearCost> LinearRegressor::costsOn(Features X, Vector y) const {
  requireColumns(X.cols(), coef.size());
  if (X.rows() != y.size()) {
    fail(ErrorCode::BadInput, "X has ", X.rows(), " rows but y has ", y.size(),
         " values. Give one for each row.");
  }
  const Penalty penalty{.l2 = l2, .l1 = l1 * double(X.rows())};
  return squaredCosts(DesignMatrix(std::move(X)), std::move(y), penalty, hasIntercept);
}

RegressionFitter::RegressionFitter(const LinearRegressionOptions& options, const Penalty& penalty,
                                   Features X, Vector y)
    : exampleCount_(X.rows()), model_{.hasIntercept = options.fitIntercept} {
  const bool descends = options.solver == RegressionSolver::GradientDescent;
  if (descends && options.positive) {
    fail(ErrorCode::BadOption, "solver 'gd' cannot keep the coefficients positive. Use 'exact'.");
  }
  if (!descends && penalty.isSmooth() && canDecompose(X)) {
    X_ = std::move(X);
    y_ = std::move(y);
    return;
  }
  DesignMatrix design = DesignMatrix::forTraining(std::move(X), options.fitIntercept);
  std::optional<Vector> start = options.initialTheta;
  if (descends && !start) start = Vector::Zero(design.cols() + 1);
  // The solver sees y less its mean, and so learns only the rest of the intercept.
  if (options.fitIntercept) model_.intercept = y.mean();
  for (double& target : y) target -= model_.intercept;
  if (start && start->size() > 0) (*start)[0] -= model_.intercept;
  auto costs = squaredCosts(std::move(design), std::move(y), penalty, options.fitIntercept);
  costs[0].loss.offset = model_.intercept;
  solver_.emplace(std::move(costs), start);
}

Step RegressionFitter::step(const LinearRegressionOptions& options, const Penalty& penalty) {
  model_.l2 = penalty.l2;
  model_.l1 = penalty.l1 / double(exampleCount_);
  if (!solver_ || options.maxIter > 0) ++model_.nIter;
  if (!solver_) return solveExactly(penalty);
  MethodSettings settings =
      options.methodSettings(options.solver == RegressionSolver::GradientDescent);
  if (!settings.isGradientDescent && penalty.isSmooth()) settings.tolerance = finestTolerance;
  return solver_->step(penalty, settings, options.maxIter);
}

Step RegressionFitter::solveExactly(const Penalty& penalty) {
  LeastSquaresFit fit = solveLeastSquares(X_, y_, penalty.l2, model_.hasIntercept);
  model_.coef = std::move(fit.coef);
  model_.intercept = fit.intercept;
  double total = (model_.predict(X_) - y_).squaredNorm();
  if (penalty.l2 > 0) total += penalty.l2 * model_.coef.squaredNorm();
  Step step{"solve",
            {{"cost", total / double(2 * exampleCount_)}, {"rank", double(fit.rank)}},
            Status::Finished};
  const Index expected = X_.cols() - Index{model_.hasIntercept && startsWithOnes(X_)};
  if (penalty.l2 == 0 && fit.rank < expected) {
    step.warnings.push_back(
        {"rank-deficient",
         sentence("X has ", X_.cols(), " columns but rank ", fit.rank,
                  ": some are constant or collinear, or there are too few rows. Many coefficients "
                  "fit equally well, and these are the smallest. Drop columns, or use Ridge.")});
  }
  return step;
}

LinearRegressor RegressionFitter::model() const {
  if (!solver_) return model_;
  LinearRegressor model = model_;
  const Matrix theta = solver_->theta();
  model.intercept += theta(0, 0);
  model.coef = theta.row(0).tail(theta.cols() - 1);
  return model;
}

void registerLinearRegressors(Registry& registry) {
  auto plain = addRegressor<LinearRegressionTrainer, Features>(
      registry, "LinearRegression", "The line, or plane, with the least squared error.");
  addCostQueries<Vector>(plain, "J = (1/2m) Σ (h(x) − y)² at `theta`, or at the model's own.");
  auto ridge = addRegressor<RidgeTrainer, Features>(
      registry, "Ridge", "Least squares with a penalty that shrinks the coefficients.");
  addCostQueries<Vector>(ridge,
                         "J = (1/2m) [Σ (h(x) − y)² + λ Σ θⱼ²] at `theta`, or at the model's own.");
  auto lasso = addRegressor<LassoTrainer, Features>(
      registry, "Lasso", "Least squares with a penalty that sets some coefficients to zero.");
  addCostQueries<Vector>(
      lasso, "J = (1/2m) Σ (h(x) − y)² + alpha Σ |θⱼ| at `theta`, or at the model's own.");
}

}  // namespace occam
