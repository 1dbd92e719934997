#pragma once

#include <optional>
#include <utility>

#include "occam/linear/descent_options.h"
#include "occam/linear/linear_solver.h"

// LinearRegression, Ridge and Lasso: one model, h(x) = θᵀx, under three penalties.

namespace occam {

class Registry;

// The names after 'gd' are scikit-learn's ways to the exact answer, and mean 'exact' here.
enum class RegressionSolver {
  Exact,
  GradientDescent,
  Auto,
  Cholesky,
  Svd,
  Lsqr,
  SparseCg,
  Sag,
  Saga
};
constexpr auto namesOf(RegressionSolver) {
  return std::array{"exact", "gd", "auto", "cholesky", "svd", "lsqr", "sparse_cg", "sag", "saga"};
}

struct LinearRegressionOptions : DescentOptions {
  bool fitIntercept = true;
  bool positive = false;
  RegressionSolver solver = RegressionSolver::Exact;

  LinearRegressionOptions() : DescentOptions{.tol = 1e-6, .maxIter = 10000} {}
  void declareModel(OptionList& option);
  void declare(OptionList& option);
  Penalty penalties(Index /*examples*/) const { return {.isPositive = positive}; }
};

struct RidgeOptions : LinearRegressionOptions {
  double alpha = 1;

  void declare(OptionList& option);
  Penalty penalties(Index /*examples*/) const { return {.l2 = alpha, .isPositive = positive}; }
};

struct LassoOptions : LinearRegressionOptions {
  double alpha = 1;

  LassoOptions() { static_cast<DescentOptions&>(*this) = {}; }
  void declare(OptionList& option);
  Penalty penalties(Index examples) const {
    return {.l1 = alpha * double(examples), .isPositive = positive};
  }
};

struct LinearRegressor {
  Vector coef;
  double intercept = 0;
  int nIter = 0;
  // What cost() needs of the options: λ, the weight of Σ |θⱼ| in J, and whether θ₀ is free.
  double l2 = 0;
  double l1 = 0;
  bool hasIntercept = true;

  void declare(FieldList& field);
  void restore() const;

  Vector predict(const Features& X) const;
  Vector theta() const;
  std::vector<LinearCost> costsOn(Features X, Vector y) const;
};

// The work of all three trainers.
class RegressionFitter {
 public:
  RegressionFitter(const LinearRegressionOptions& options, const Penalty& penalty, Features X,
                   Vector y);
  Step step(const LinearRegressionOptions& options, const Penalty& penalty);
  LinearRegressor model() const;
  Index exampleCount() const { return exampleCount_; }

 private:
  Step solveExactly(const Penalty& penalty);

  Index exampleCount_;
  LinearRegressor model_;
  // Either the data, for one exact step, or a solver that has taken it.
  Features X_;
  Vector y_;
  std::optional<LinearSolver> solver_;
};

template <class OptionsType>
class RegressionTrainer {
 public:
  using Options = OptionsType;
  using Model = LinearRegressor;

  RegressionTrainer(Options given, Features X, Vector y)
      : options(std::move(given)),
        fitter_(options, options.penalties(1), std::move(X), std::move(y)) {}
  Step step() { return fitter_.step(options, options.penalties(fitter_.exampleCount())); }
  Model model() const { return fitter_.model(); }

  Options options;

 private:
  RegressionFitter fitter_;
};

using LinearRegressionTrainer = RegressionTrainer<LinearRegressionOptions>;
using RidgeTrainer = RegressionTrainer<RidgeOptions>;
using LassoTrainer = RegressionTrainer<LassoOptions>;

void registerLinearRegressors(Registry& registry);

}  // namespace occam
