// Runs every algorithm through the erased contract, so that the sanitizers see all of them.

#include <gtest/gtest.h>

#include "occam/base/random.h"
#include "occam/contract/registry.h"
#include "occam/contract/run.h"

namespace occam {
namespace {

constexpr int rows = 30;

Value sampleOf(const Type& type) {
  Random random(5);
  switch (type.kind) {
    case Kind::Matrix:
    case Kind::Features:
    case Kind::Table:
      return Matrix(random.normal(rows, 3).cwiseAbs());
    case Kind::Vector:
      return Vector(random.normal(rows, 1));
    case Kind::Labels:
      return Labels{{0.0, 1.0}, Integers::NullaryExpr(rows, [](Index i) { return int(i % 2); })};
    case Kind::Texts: {
      Texts texts;
      for (int i = 0; i < rows; ++i) texts.add(i % 2 == 0 ? "Lunch at 12?" : "WIN £1000 now!");
      return texts;
    }
    case Kind::Union:
      return sampleOf(type.of[0]);
    case Kind::Record: {
      Value::Record record;
      for (const auto& member : type.members)
        record.push_back({member.name, sampleOf(member.type)});
      return record;
    }
    default:
      return {};
  }
}

Value::List samplesFor(const std::vector<Parameter>& parameters) {
  Value::List samples;
  for (const Parameter& parameter : parameters) samples.push_back(sampleOf(parameter.type));
  return samples;
}

TEST(Catalogue, EveryAlgorithmTrainsRestoresAndAnswers) {
  for (const Algorithm& algorithm : catalogue().algorithms()) {
    SCOPED_TRACE(algorithm.name);
    occam::Run run(algorithm, {}, samplesFor(algorithm.inputs));
    while (run.isRunning()) run.step();
    const auto model = algorithm.restore({}, run.model()->encode());
    for (const Function& method : algorithm.methods) {
      if (method.name != "predict" && method.name != "transform") continue;
      EXPECT_EQ(method.call(model.get(), samplesFor(method.parameters)).rowCount(), rows);
    }
  }
}

}  // namespace
}  // namespace occam
