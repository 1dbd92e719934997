#include <algorithm>
#include <cmath>
#include <utility>

#include "occam/linear/curvature.h"
#include "occam/linear/leading_curvature.h"
#include "occam/linear/method.h"
#include "occam/optimize/lbfgs.h"

namespace occam {
namespace {

using Detail = Curvature::Detail;

// Work, in multiplications, that is too little to be worth avoiding.
constexpr double triflingWork = 3e5;
constexpr double affordableWork = 5e7;
// Of the leading curvature, which costs a gradient or two.
constexpr int stepsPerRenewal = 7;

// Measuring the curvature saves steps but takes work. So it is measured in as much detail as the
// steps since the last time have paid for, and L-BFGS makes up the rest: never much worse than the
// better of Newton's method and L-BFGS alone.
class Newton final : public Method, Objective {
 public:
  Newton(LinearCost& cost, Vector start, const MethodSettings& settings)
      : cost_(cost), settings_(settings) {
    centreClasses(start, cost.loss.outputs);
    lbfgs_ = Lbfgs(std::move(start));
    lbfgs_.restart(*this);
    if (settings.isGradientDescent) unspent_ = 100 * affordableWork;
  }

  Status step() override;
  const Vector& theta() const override { return lbfgs_.theta(); }
  double cost() const override { return lbfgs_.cost(); }
  const char* phase() const override {
    if (settings_.isGradientDescent) return "descend";
    return wasExact_ ? "newton" : "quasi-newton";
  }

 private:
  double evaluate(const Vector& theta, Vector& gradient) override;
  void precondition(Vector& direction) const override { leading_.divide(direction, curvature_); }

  bool isQuadratic() const { return cost_.loss.kind == Loss::Kind::Squared; }
  bool isSmooth() const { return cost_.loss.kind < Loss::Kind::SquaredHinge; }
  bool isExact() const {
    return curvature_.detail() == Detail::Full && (age_ == 0 || isQuadratic());
  }
  double evaluationWork() const;
  Detail detailWithin(double work) const;
  void refreshCurvature();
  void measure(Detail detail);
  LineSearch lineSearch() const;
  Status judge(bool hasMoved);

  LinearCost& cost_;
  MethodSettings settings_;
  Curvature curvature_;
  LeadingCurvature leading_;
  Lbfgs lbfgs_;
  bool wasExact_ = false;
  int steps_ = 0;
  // Steps since the curvature was measured, and steps in a row that had next to nothing to gain.
  int age_ = 0;
  int calmSteps_ = 0;
  // The work of all evaluations, of those since the last matrix, and since the last Hessian.
  double work_ = 0;
  double unspent_ = 0;
  double savedForFull_ = 0;
};

double Newton::evaluationWork() const {
  const DesignMatrix& design = cost_.design();
  return double(cost_.loss.outputs) * (2 * design.passWork() + 30.0 * double(design.rows())) +
         40.0 * double(cost_.size());
}

double Newton::evaluate(const Vector& theta, Vector& gradient) {
  const double work = evaluationWork();
  work_ += work;
  unspent_ += work;
  savedForFull_ += work;
  return cost_.evaluate(theta, gradient);
}

Detail Newton::detailWithin(double work) const {
  const DesignMatrix& design = cost_.design();
  const bool hasManyAnswers =
      isQuadratic() && cost_.penalty.l2 == 0 && design.rows() <= design.cols();
  return hasManyAnswers ? Detail::Uniform : Curvature::bestWithin(cost_, work);
}

void Newton::measure(Detail detail) {
  curvature_.measure(cost_, detail);
  leading_.follow(cost_, curvature_);
  age_ = 0;
  if (detail >= Detail::Shared && !settings_.isGradientDescent) unspent_ = 0;
  if (detail == Detail::Full) savedForFull_ = 0;
}

void Newton::refreshCurvature() {
  const double credit = evaluationWork() + triflingWork;
  Detail detail = detailWithin(unspent_ + credit);
  if (detailWithin(savedForFull_) == Detail::Full) detail = Detail::Full;
  // A rough estimate gains little from being fresh, so it is renewed ever more seldom.
  const int lifetime = leading_.isEmpty() ? steps_ / 2 : steps_ * 4 / 5;
  const bool isDue = !isQuadratic() && age_ > (detail == Detail::Full ? 0 : lifetime);
  if (detail > curvature_.detail() || (detail == curvature_.detail() && isDue)) {
    measure(detail);
  } else if (age_ % stepsPerRenewal == 0) {
    leading_.renew(cost_);
  }
}

LineSearch Newton::lineSearch() const {
  // A hinge's Hessian knows nothing of the examples about to cross the margin. Only a close search
  // finds them.
  if (!isSmooth()) return {.easing = 0.1};
  if (!isExact()) return {};
  if (settings_.isGradientDescent && calmSteps_ == 0) return {.firstLength = 0.5};
  return {.easing = 0.3};
}

Status Newton::step() {
  refreshCurvature();
  wasExact_ = isExact();
  if (wasExact_) lbfgs_.forget();
  const Status status = judge(lbfgs_.step(*this, lineSearch()));
  ++steps_;
  return status;
}

Status Newton::judge(bool hasMoved) {
  const bool wasFresh = age_++ == 0;
  // The rougher the curvature, the more the gain that is left may be underestimated.
  const double doubt = wasExact_ ? 1 : curvature_.detail() >= Detail::Shared ? 10 : 1000;
  const double gain = lbfgs_.expectedGain();
  const double negligible = negligibleGain(cost_, cost(), settings_.tolerance);
  const bool isCalm = doubt * gain <= negligible || gain <= negligibleGain(cost_, cost(), 1e-13);
  calmSteps_ = isCalm ? calmSteps_ + 1 : 0;
  int needed = 2;
  // A rare class barely shows in the cost. Newton's steps can afford to go on until it has settled.
  if (wasExact_ && isSmooth() && !settings_.isGradientDescent)
    needed = 1000 * gain <= negligible ? 1 : 5;
  if (hasMoved && calmSteps_ < needed) return Status::Running;

  // Before stopping, look again with the best curvature that is within reach.
  const Detail best = detailWithin(std::max(work_, affordableWork));
  const bool isStale = !hasMoved && !wasFresh && !isQuadratic();
  // One exact step at the end doubles the correct digits.
  const bool canPolish =
      best == Detail::Full && !wasExact_ && isSmooth() && !settings_.isGradientDescent;
  if (best > curvature_.detail() || canPolish || (isStale && !isCalm)) {
    lbfgs_.restart(*this);
    measure(std::max(best, curvature_.detail()));
    calmSteps_ = 0;
    return Status::Running;
  }
  const bool isAtRounding = gain <= negligibleGain(cost_, cost(), 1e-3);
  return isCalm || isAtRounding ? Status::Converged : Status::IterationLimit;
}

}  // namespace

std::unique_ptr<Method> makeNewton(LinearCost& cost, Vector start, const MethodSettings& settings) {
  return std::make_unique<Newton>(cost, std::move(start), settings);
}

}  // namespace occam
