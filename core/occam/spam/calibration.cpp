#include "occam/spam/calibration.h"

#include <cmath>

#include "occam/base/probability.h"
#include "occam/optimize/lbfgs.h"

namespace occam {
namespace {

// One over the variance of each prior.
constexpr double slopePrecision = 8;
constexpr double offsetPrecision = 4;
constexpr int maxSteps = 100;

// Log loss, with a normal prior on θ = (log(slope / usualSlope), offset).
class PlattCost final : public Objective {
 public:
  PlattCost(const std::vector<HeldOutScore>& heldOut, double usualSlope)
      : heldOut_(heldOut), usualSlope_(usualSlope) {}

  Calibration curveAt(const Vector& theta) const {
    return {usualSlope_ * std::exp(theta[0]), theta[1]};
  }

  double evaluate(const Vector& theta, Vector& gradient) override {
    const auto [slope, offset] = curveAt(theta);
    gradient << slopePrecision * theta[0], offsetPrecision * theta[1];
    double cost = theta.dot(gradient) / 2;
    for (const auto [score, sign] : heldOut_) {
      const double wrongness = -sign * (slope * score + offset);
      const double error = -sign * sigmoid(wrongness);
      cost += softplus(wrongness);
      gradient[0] += error * slope * score;
      gradient[1] += error;
    }
    return cost;
  }

 private:
  const std::vector<HeldOutScore>& heldOut_;
  double usualSlope_;
};

}  // namespace

Calibration calibrate(const std::vector<HeldOutScore>& heldOut, double usualSlope) {
  PlattCost cost(heldOut, usualSlope);
  Lbfgs optimizer(Vector::Zero(2));
  for (int step = 0; step < maxSteps; ++step) {
    if (!optimizer.step(cost) || optimizer.gradient().norm() < 1e-4) break;
  }
  return cost.curveAt(optimizer.theta());
}

}  // namespace occam
