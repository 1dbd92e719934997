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
    field("X", X, "The places, one to a row.");
    field("y", y, "The height at each, plus noise.");
    field("truth", truth, "The height alone.");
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

struct SurfaceOptions : NoisyOptions {
  bool hills = false;

  void declare(OptionList& option) {
    NoisyOptions::declare(option);
    option("hills", hills, "Three hills and three hollows, in place of a plane.");
  }
};

double heightOfHills(double x, double y) {
  double height = 0;
  double sign = -1;
  for (const double across : {x + 2.6, x, x - 2.6}) {
    for (const double up : {y + 1.4, y - 1.4}) {
      height += sign * std::exp(-(across * across + up * up) / 1.3);
      sign = -sign;
    }
    sign = -sign;
  }
  return height;
}

Curve makeSurface(const SurfaceOptions& options) {
  const Index count = options.nSamples;
  Random places(options.randomState, 1);
  Random errors(options.randomState + 1);
  Curve surface{Matrix(count, 2), Vector(count), Vector(count)};
  for (Index i = 0; i < count; ++i) {
    const double x = surface.X(i, 0) = 7.8 * (places.uniform() - 0.5);
    const double y = surface.X(i, 1) = 5.8 * (places.uniform() - 0.5);
    surface.truth[i] = options.hills ? heightOfHills(x, y) : (x + y) / 6;
    surface.y[i] = surface.truth[i] + options.noise * errors.normal();
  }
  return surface;
}

}  // namespace

void registerCurve(Registry& registry) {
  registry.function("makeCurve", &makeCurve, {"options"},
                    "Noisy points along a known curve, for x in [0, 1).");
  registry.function("makeSurface", &makeSurface, {"options"},
                    "Noisy heights of a known surface, over ±3.9 by ±2.9.");
}

}  // namespace occam
