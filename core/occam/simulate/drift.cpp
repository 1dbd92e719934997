#include <algorithm>
#include <cmath>
#include <numbers>

#include "occam/contract/registry.h"
#include "occam/simulate/generators.h"
#include "occam/simulate/sample.h"

namespace occam {
namespace {

enum class Change { Gradual, Sudden };
constexpr auto namesOf(Change) { return std::array{"gradual", "sudden"}; }

struct DriftOptions : TwoClassOptions {
  Change drift = Change::Gradual;
  double rotation = 90;
  double changeAt = 0.5;

  void declare(OptionList& option) {
    TwoClassOptions::declare(option);
    option("drift", drift, "Whether the boundary turns steadily, or all at once.");
    option("rotation", rotation, "How far the boundary turns in all, in degrees anticlockwise.");
    option("changeAt", changeAt, atLeast(0).atMost(1), "The time of a sudden change.");
  }
};

struct Stream : ClassSample {
  Vector time;
  Vector angle;

  void declare(FieldList& field) {
    ClassSample::declare(field);
    field("time", time, "When each example came, rising from 0 to 1.");
    field("angle", angle, "The boundary then, in radians: class 1 has x₀ cos + x₁ sin > 0.");
  }
};

Stream makeDrift(const DriftOptions& options) {
  const int count = options.nSamples;
  Draws draws(options.randomState);
  Stream stream{{Matrix(count, 2), Integers(count)}, Vector(count), Vector(count)};
  for (int i = 0; i < count; ++i) {
    const double time = static_cast<double>(i) / std::max(count - 1, 1);
    const double progress = options.drift == Change::Gradual ? time : time >= options.changeAt;
    const double angle = progress * options.rotation / 180 * std::numbers::pi;
    for (double& value : stream.X.row(i)) value = draws.place.uniform(-1, 1);
    stream.y[i] = stream.X(i, 0) * std::cos(angle) + stream.X(i, 1) * std::sin(angle) > 0;
    stream.time[i] = time;
    stream.angle[i] = angle;
  }
  addNoise(stream, options, draws);
  return stream;
}

}  // namespace

void registerDrift(Registry& registry) {
  registry.function("makeDrift", &makeDrift, {"options"},
                    "Two classes in [−1, 1]², in time order, with a straight boundary that turns.");
}

}  // namespace occam
