#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

#include "occam/contract/registry.h"
#include "occam/simulate/generators.h"
#include "occam/simulate/sample.h"

// Two classes in the plane that no straight line separates.

namespace occam {
namespace {

using std::numbers::pi;

struct CirclesOptions : TwoClassOptions {
  double factor = 0.8;

  void declare(OptionList& option) {
    TwoClassOptions::declare(option);
    option("factor", factor, atLeast(0).below(1), "The inner circle's radius. The outer's is 1.");
  }
};

struct SpiralsOptions : TwoClassOptions {
  double turns = 1.5;

  void declare(OptionList& option) {
    TwoClassOptions::declare(option);
    option("turns", turns, above(0).atMost(100), "How many times each arm goes round.");
  }
};

struct Point {
  double x;
  double y;
};

Point polar(double radius, double angle) {
  return {radius * std::cos(angle), radius * std::sin(angle)};
}

// Example `index` of the `count` in one class.
struct Slot {
  int label;
  int index;
  int count;
};

// Half of the examples go to each class, in shuffled rows. `locate` says where each lies.
ClassSample drawShape(const TwoClassOptions& options,
                      const std::function<Point(Slot, Random&)>& locate) {
  const int total = options.nSamples;
  const int half = total / 2;
  Draws draws(options.randomState);
  const Integers rows = draws.order.permutation(total);
  ClassSample sample{Matrix(total, 2), Integers(total)};
  for (int i = 0; i < total; ++i) {
    const Slot slot = i < half ? Slot{0, i, half} : Slot{1, i - half, total - half};
    const Point point = locate(slot, draws.place);
    sample.X.row(rows[i]) << point.x, point.y;
    sample.y[rows[i]] = slot.label;
  }
  addNoise(sample, options, draws);
  return sample;
}

ClassSample makeMoons(const TwoClassOptions& options) {
  return drawShape(options, [](Slot slot, Random&) {
    const Point arc = polar(1, pi * slot.index / std::max(slot.count - 1, 1));
    return slot.label == 0 ? arc : Point{1 - arc.x, 0.5 - arc.y};
  });
}

ClassSample makeCircles(const CirclesOptions& options) {
  return drawShape(options, [&](Slot slot, Random&) {
    return polar(slot.label == 0 ? 1 : options.factor, 2 * pi * slot.index / slot.count);
  });
}

ClassSample makeXor(const TwoClassOptions& options) {
  // A gap along the axes keeps the four quadrants apart to the eye.
  constexpr double gap = 0.05;
  return drawShape(options, [](Slot slot, Random& random) {
    const double xSign = slot.index % 2 == 0 ? 1 : -1;
    const double ySign = slot.label == 0 ? xSign : -xSign;
    return Point{xSign * random.uniform(gap, 1), ySign * random.uniform(gap, 1)};
  });
}

ClassSample makeSpirals(const SpiralsOptions& options) {
  return drawShape(options, [&](Slot slot, Random&) {
    // The root spaces the points evenly along the arm.
    const double radius = std::sqrt((slot.index + 0.5) / slot.count);
    return polar(radius, 2 * pi * options.turns * radius + pi * slot.label);
  });
}

}  // namespace

void registerShapes(Registry& registry) {
  registry.function("makeMoons", &makeMoons, {"options"}, "Two interleaved half circles.");
  registry.function("makeCircles", &makeCircles, {"options"}, "One circle inside another.");
  registry.function("makeXor", &makeXor, {"options"},
                    "Four quadrants of [−1, 1]². The class is 1 where the signs differ.");
  registry.function("makeSpirals", &makeSpirals, {"options"},
                    "Two arms that wind out from the origin to radius 1.");
}

}  // namespace occam
