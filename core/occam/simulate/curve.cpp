#include <cmath>
#include <numbers>

#include "occam/contract/registry.h"
#include "occam/simulate/generators.h"
#include "occam/simulate/sample.h"

namespace occam {
namespace {

enum class Shape { Line, Sine, Quadratic, Step };
constexpr auto namesOf(Shape) { return std::array{"line", "sine", "quadratic", "step"}; }

struct CurveOptions : NoisyOptions {
  Shape shape = Shape::Sine;

  void declare(OptionList& option) {
    NoisyOptions::declare(option);
    option("shape", shape, "The curve: 2x − 1, sin 2πx, 8(x − ½)² − 1, or −1 rising to 1 at ½.");
  }
};

struct Curve {
  Matrix X;
  Vector y;
  Vector truth;

  void declare(FieldList& field) {
    field("X", X, "One feature, uniform in [0, 1).");
    field("y", y, "The curve's height, plus noise.");
    field("truth", truth, "The curve's height alone, in [−1, 1].");
  }
};

double heightOf(Shape shape, double x) {
  if (shape == Shape::Line) return 2 * x - 1;
  if (shape == Shape::Sine) return std::sin(2 * std::numbers::pi * x);
  if (shape == Shape::Quadratic) return 8 * (x - 0.5) * (x - 0.5) - 1;
  return x < 0.5 ? -1 : 1;
}

Curve makeCurve(const CurveOptions& options) {
  const Index count = options.nSamples;
  Draws draws(options.randomState);
  Curve curve{Matrix(count, 1), Vector(count), Vector(count)};
  for (Index i = 0; i < count; ++i) {
    curve.X(i, 0) = draws.place.uniform();
    curve.truth[i] = heightOf(options.shape, curve.X(i, 0));
    curve.y[i] = curve.truth[i] + options.noise * draws.noise.normal();
  }
  return curve;
}

}  // namespace

void registerCurve(Registry& registry) {
  registry.function("makeCurve", &makeCurve, {"options"}, "Noisy points along a known curve.");
}

}  // namespace occam
