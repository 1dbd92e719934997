#include "occam/linear/method.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace occam {

std::unique_ptr<Method> makeMethod(LinearCost& cost, Vector start, const MethodSettings& settings) {
  auto* make = &makeNewton;
  if (!cost.penalty.isSmooth()) {
    make = &makeCoordinateDescent;
  } else if (settings.learningRate) {
    make = &makePlainDescent;
  } else if (settings.batchSize && *settings.batchSize < cost.design().rows()) {
    make = &makeSteadyDescent;
  }
  return make(cost, std::move(start), settings);
}

double baselineCost(const LinearCost& cost) {
  const Loss& loss = cost.loss;
  if (loss.kind != Loss::Kind::Squared) {
    return loss.weights.mean() * std::log(std::max<Index>(loss.outputs, 2));
  }
  const double centre = cost.hasIntercept() ? loss.targets.mean() : 0;
  const double variance = (loss.targets.array() - centre).square().mean();
  return std::max(variance, 1e-18 * centre * centre) / 2;
}

double negligibleGain(const LinearCost& cost, double value, double tolerance) {
  double scale = value;
  if (cost.loss.kind == Loss::Kind::Squared) {
    scale = baselineCost(cost);
  } else if (cost.penalty == Penalty{}) {
    // With separable classes and no penalty, the cost falls towards 0 for ever.
    scale += 1e-2 * baselineCost(cost);
  }
  return tolerance * tolerance * scale;
}

}  // namespace occam
