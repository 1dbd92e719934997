#include "occam/margins/linear_svc_methods.h"

#include <cmath>
#include <utility>

#include "occam/margins/linear_svc_dual.h"

namespace occam {
namespace {

// Hands over from one method to the next.
class Relay : public Method {
 public:
  const Vector& theta() const override { return runner_->theta(); }
  double cost() const override { return runner_->cost(); }
  const char* phase() const override { return runner_->phase(); }

 protected:
  Relay(LinearCost& cost, const MethodSettings& settings) : cost_(cost), settings_(settings) {}

  LinearCost& cost_;
  MethodSettings settings_;
  std::unique_ptr<Method> runner_;
};

class SharpeningHinge final : public Relay {
 public:
  SharpeningHinge(LinearCost& cost, Vector start, const MethodSettings& settings)
      : Relay(cost, settings) {
    cost.loss.rounding = 1;
    runner_ = makeNewton(cost, std::move(start), settings);
  }

  Status step() override {
    const Status status = runner_->step();
    if (status == Status::Running || cost_.loss.rounding <= sharpest) return status;
    // The answer moves almost in proportion to the rounding, so the last move foretells the next.
    Vector start = theta();
    if (previous_.size() > 0) start += sharpening * (theta() - previous_);
    previous_ = theta();
    cost_.loss.rounding *= sharpening;
    runner_ = makeNewton(cost_, std::move(start), settings_);
    return Status::Running;
  }

 private:
  static constexpr double sharpening = 0.2;
  static constexpr double sharpest = 1e-6;

  Vector previous_;
};

class DualSweeps final : public Method {
 public:
  DualSweeps(LinearCost& cost, const MethodSettings& settings)
      : scale_(cost.penalty.l2 / double(cost.design().rows())),
        dual_(cost.design().features(), cost.loss.targets, cost.loss.weights / cost.penalty.l2,
              {cost.loss.kind == Loss::Kind::SquaredHinge ? HingeLoss::Squared : HingeLoss::Plain,
               settings.tolerance,
               cost.hasIntercept() ? std::sqrt(cost.penalty.l2 / cost.penalty.intercept) : 0,
               settings.seed}),
        theta_(Vector::Zero(cost.size())) {}

  // As many sweeps as visit about as many examples as there are.
  Status step() override {
    bool isDone = false;
    for (Index visits = 0; !isDone && visits < dual_.alpha().size();) {
      visits += dual_.activeCount() + 1;
      isDone = dual_.sweep();
    }
    theta_[0] = dual_.intercept();
    theta_.tail(theta_.size() - 1) = dual_.weights();
    return isDone ? Status::Converged : Status::Running;
  }

  const Vector& theta() const override { return theta_; }
  double cost() const override { return scale_ * dual_.dualValue(); }
  const char* phase() const override { return "dual"; }

 private:
  double scale_;
  DualCoordinateDescent dual_;
  Vector theta_;
};

class DualThenPrimal final : public Relay {
 public:
  DualThenPrimal(LinearCost& cost, const MethodSettings& settings) : Relay(cost, settings) {
    runner_ = std::make_unique<DualSweeps>(cost, settings);
  }

  Status step() override {
    const int patience = cost_.loss.kind == Loss::Kind::SquaredHinge ? 100 : 300;
    if (steps_++ == patience) runner_ = makePrimalMargin(cost_, theta(), settings_);
    return runner_->step();
  }

 private:
  int steps_ = 0;
};

}  // namespace

std::unique_ptr<Method> makePrimalMargin(LinearCost& cost, Vector start,
                                         const MethodSettings& settings) {
  if (cost.loss.kind == Loss::Kind::SquaredHinge)
    return makeMethod(cost, std::move(start), settings);
  return std::make_unique<SharpeningHinge>(cost, std::move(start), settings);
}

// The multipliers cannot be had from the weights, so it always starts from zero.
std::unique_ptr<Method> makeDualMargin(LinearCost& cost, Vector start,
                                       const MethodSettings& settings) {
  if (cost.penalty.l1 > 0) return makePrimalMargin(cost, std::move(start), settings);
  return std::make_unique<DualThenPrimal>(cost, settings);
}

}  // namespace occam
