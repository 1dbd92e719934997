#include "occam/optimize/line_search.h"

#include <algorithm>
#include <cmath>

namespace occam {
namespace {

constexpr int maxTrials = 50;
constexpr double sufficientDecrease = 1e-4;
constexpr double costRounding = 1e-13;

struct Probe {
  double length = 0;
  double slope = 0;
};

// The next length to try between one that fell short and one that went too far.
double chooseBetween(const Probe& near, const Probe& far, int trial) {
  double share = near.slope / (near.slope - far.slope);
  if (!(far.slope > 0) || (near.length == 0 && trial >= 2)) share = 0.1;
  // Where the slope has a kink, its straight-line estimate creeps. Halving does not.
  if (near.length > 0 && trial % 2 == 1) share = 0.5;
  return near.length + std::clamp(share, 0.05, 0.95) * (far.length - near.length);
}

}  // namespace

bool LineSearch::run(Objective& objective, const Iterate& from, const Vector& direction,
                     Iterate& to) const {
  const double startSlope = from.gradient.dot(direction);
  if (!(startSlope < 0)) return false;
  const auto moveBy = [&](double length) {
    to.theta = from.theta + length * direction;
    to.evaluate(objective);
    return to.cost - from.cost;
  };
  Probe near{0, startSlope};
  Probe far;
  double length = firstLength;
  for (int trial = 0; trial < maxTrials; ++trial) {
    const double rise = moveBy(length);
    const double slope = to.gradient.dot(direction);
    // Near the minimum the cost is flat to rounding, and only the slope still tells.
    const bool isLower = rise <= sufficientDecrease * length * startSlope ||
                         std::abs(rise) <= costRounding * std::abs(from.cost);
    if (isLower && std::abs(slope) <= -easing * startSlope) return true;
    (isLower && slope < 0 ? near : far) = {length, slope};
    length = far.length == 0 ? 2.5 * length : chooseBetween(near, far, trial);
  }
  return near.length > 0 && moveBy(near.length) < 0;
}

}  // namespace occam
