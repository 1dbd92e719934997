#include <algorithm>
#include <optional>
#include <utility>

#include "occam/linear/lasso_solver.h"
#include "occam/linear/method.h"

namespace occam {
namespace {

constexpr int maxInnerRounds = 20;
constexpr int maxHalvings = 40;

Features columnsOf(const Features& X) {
  if (X.sparse()) return X.sparse()->transposed();
  // A band of rows at a time, which stays in the cache.
  constexpr Index band = 32;
  Matrix columns(X.cols(), X.rows());
  for (Index first = 0; first < X.rows(); first += band) {
    const Index count = std::min(band, X.rows() - first);
    columns.middleCols(first, count) = X.dense()->middleRows(first, count).transpose();
  }
  return columns;
}

// A squared loss is a lasso as it stands. Any other is replaced at each step by the parabola that
// touches it, for one output at a time, and that lasso is solved (as in Friedman et al.'s glmnet).
class CoordinateDescent final : public Method {
 public:
  CoordinateDescent(LinearCost& cost, Vector start, const MethodSettings& settings)
      : cost_(cost),
        tolerance_(settings.tolerance),
        columns_(columnsOf(cost.design().features())),
        here_{std::move(start)} {
    here_.evaluate(cost);
    if (cost.loss.kind == Loss::Kind::Squared) lasso_.emplace(lassoFor(0));
  }

  Status step() override {
    const double before = here_.cost;
    const double negligible = negligibleGain(cost_, before, tolerance_);
    if (lasso_) {
      const bool isDone = lasso_->improve(negligible * double(columns_.cols()));
      here_.theta = lasso_->theta();
      here_.evaluate(cost_);
      return isDone ? Status::Converged : Status::Running;
    }
    const Vector start = here_.theta;
    for (Index k = 0; k < cost_.loss.outputs; ++k) improveOutput(k, negligible);
    if (cost_.loss.outputs > 1) followThrough(start);
    return before - here_.cost <= 1e-3 * negligible ? Status::Converged : Status::Running;
  }

  const Vector& theta() const override { return here_.theta; }
  double cost() const override { return here_.cost; }
  const char* phase() const override { return "sweep"; }

 private:
  Eigen::Map<Matrix> tableOf(Vector& theta) const {
    return {theta.data(), columns_.rows() + 1, cost_.loss.outputs};
  }

  LassoSolver lassoFor(Index output) {
    const Loss& loss = cost_.loss;
    Matrix slopes(columns_.cols(), loss.outputs);
    Matrix allBends(slopes.rows(), slopes.cols());
    cost_.design().score(0, slopes.rows(), here_.theta.data(), loss.outputs, slopes.data());
    loss.apply(0, slopes.rows(), slopes.data(), allBends.data());
    Vector bends = allBends.col(output);
    if (loss.outputs > 1) bends.array() *= loss.weights.array() * (1 - bends.array());
    // Where the loss is straight, its parabola would have no lowest point.
    bends = bends.cwiseMax(1e-12 * loss.weights);
    return {columns_,           tableOf(here_.theta).col(output),
            slopes.col(output), std::move(bends),
            cost_.penalty,      cost_.hasIntercept()};
  }

  bool moveIfLower(Vector theta) {
    Iterate next{std::move(theta)};
    next.evaluate(cost_);
    if (!(next.cost <= here_.cost)) return false;
    here_ = std::move(next);
    return true;
  }

  void improveOutput(Index output, double negligible) {
    LassoSolver lasso = lassoFor(output);
    for (int round = 0; round < maxInnerRounds; ++round) {
      if (lasso.improve(negligible * double(columns_.cols()))) break;
    }
    Vector target = here_.theta;
    tableOf(target).col(output) = lasso.theta();
    for (int halving = 0; halving < maxHalvings && !moveIfLower(target); ++halving) {
      target = (target + here_.theta) / 2;
    }
  }

  // Classes that take turns creep along a valley. This goes on the way that the whole round went.
  void followThrough(const Vector& start) {
    for (int doubling = 0; doubling < maxHalvings; ++doubling) {
      const double before = here_.cost;
      const Vector further = 2 * here_.theta - start;
      const auto keepsSign = further.array() * here_.theta.array() > 0;
      if (!moveIfLower(keepsSign.select(further, 0)) || here_.cost == before) break;
    }
  }

  LinearCost& cost_;
  double tolerance_;
  Features columns_;
  Iterate here_;
  std::optional<LassoSolver> lasso_;
};

}  // namespace

std::unique_ptr<Method> makeCoordinateDescent(LinearCost& cost, Vector start,
                                              const MethodSettings& settings) {
  return std::make_unique<CoordinateDescent>(cost, std::move(start), settings);
}

}  // namespace occam
