#include <algorithm>
#include <cmath>
#include <limits>

#include "occam/network/solver.h"
#include "occam/optimize/lbfgs.h"

namespace occam::network {
namespace {

class LbfgsSolver final : public Solver, private Objective {
 public:
  LbfgsSolver(const MlpModel& start, const Matrix& X, const Vector& targets)
      : Solver(start),
        problem_(start.problem<double>(X, targets)),
        rows_(allRows(X.rows())),
        lbfgs_(problem_.network.parameters()) {}

  Step step(const MlpOptions& options) override {
    if (options.l1Alpha > 0) {
      fail(ErrorCode::BadOption, "l1Alpha is ", options.l1Alpha,
           ", but the solver 'lbfgs' needs a smooth cost. Use 0, or the solver 'adam' or 'sgd'.");
    }
    if (epochs() == 0 || penalty_ != options.penalty()) {
      penalty_ = options.penalty();
      lbfgs_.restart(*this);
    }
    const double before = lbfgs_.cost();
    if (!std::isfinite(before)) {
      history_.loss = std::numeric_limits<double>::infinity();
      return {
          "iteration", {{"loss", history_.loss}, {"epoch", double(epochs())}}, Status::Diverged};
    }
    lbfgs_.step(*this);
    recordEpoch(lbfgs_.cost());
    // ReLU's corners can keep the gradient from vanishing, so a cost that has stalled ends it too.
    const bool hasConverged = lbfgs_.gradient().lpNorm<Eigen::Infinity>() <= options.tol ||
                              before - lbfgs_.cost() <= 2e-9 * before;
    return {"iteration",
            {{"loss", history_.loss}, {"epoch", double(epochs())}},
            statusAfter(hasConverged, epochs(), options.maxIter)};
  }

 private:
  double evaluate(const Vector& theta, Vector& gradient) override {
    problem_.network.parameters() = theta;
    return problem_.backpropagate(rows_, penalty_, gradient.data()).total();
  }

  Weights weights() const override { return problem_.network.unpack(lbfgs_.theta()); }

  Problem<double> problem_;
  std::vector<int> rows_;
  Lbfgs lbfgs_;
  Penalty penalty_;
};

}  // namespace

std::unique_ptr<Solver> makeLbfgsSolver(const MlpModel& start, const Matrix& X,
                                        const Vector& targets) {
  return std::make_unique<LbfgsSolver>(start, X, targets);
}

}  // namespace occam::network
