#include "occam/optimize/line_search.h"

#include <algorithm>
#include <cmath>

namespace occam {
namespace {

constexpr int maxTrials = 40;
constexpr double sufficientDecrease = 1e-4;
constexpr double sufficientEasing = 0.9;
constexpr double costRounding = 1e-13;

// The lowest point of the parabola with this slope at 0 and this rise at `width`, kept well inside.
double interpolate(double slope, double rise, double width) {
  const double lowest = -slope * width * width / (2 * (rise - slope * width));
  return std::isfinite(lowest) ? std::clamp(lowest, 0.1 * width, 0.6 * width) : 0.1 * width;
}

}  // namespace

bool searchLine(Objective& objective, const Iterate& from, const Vector& direction, Iterate& to) {
  const double startSlope = from.gradient.dot(direction);
  if (!(startSlope < 0)) return false;
  double length = 1;
  bool hasOvershot = false;
  // The longest step so far that was good but timid.
  double timid = 0;
  for (int trial = 0; trial < maxTrials; ++trial) {
    to.theta = from.theta + length * direction;
    to.evaluate(objective);
    const double rise = to.cost - from.cost;
    const double slope = to.gradient.dot(direction);
    // Near the minimum the cost is flat to rounding, and only the slope still tells.
    const bool isLower = std::abs(rise) <= costRounding * std::abs(from.cost)
                             ? slope < -sufficientEasing * startSlope
                             : rise <= sufficientDecrease * length * startSlope;
    if (!isLower || !std::isfinite(slope)) {
      length = timid > 0 ? timid : interpolate(startSlope, rise, length);
      timid = 0;
      hasOvershot = true;
    } else if (hasOvershot || slope >= sufficientEasing * startSlope || trial == maxTrials - 1) {
      return rise < 0 || slope >= sufficientEasing * startSlope;
    } else {
      timid = length;
      length *= 4;
    }
  }
  return false;
}

}  // namespace occam
