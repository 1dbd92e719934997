#include "occam/linear/descent_options.h"

namespace occam {

void DescentOptions::declareStopping(OptionList& option) {
  option("tol", tol, atLeast(0),
         "Stop when the share of the cost that is left to gain is below the square of this.");
  option("maxIter", maxIter, atLeast(0),
         "The most iterations, or passes over the examples. With 0, the model is where they would "
         "start.");
  option("randomState", randomState, "Seeds the order of the examples, where they are shuffled.");
}

void DescentOptions::declareDescent(OptionList& option) {
  declareStopping(option);
  option.live("learningRate", learningRate, above(0),
              "α, for solver 'gd'. A number gives θ ← θ − α ∇J in the data's own units. 'auto' "
              "descends as if the columns were scaled and uncorrelated, and always arrives.");
  option.live("batchSize", batchSize, atLeast(1),
              "Examples in each update of solver 'gd', or null for all. A step is a whole pass.");
  option("initialTheta", initialTheta,
         "Where to start: θ₀ (the intercept), then θ₁ … θₙ, for each output. Null for zeros.");
}

MethodSettings DescentOptions::methodSettings(bool isGradientDescent) const {
  MethodSettings settings{.tolerance = tol, .isGradientDescent = isGradientDescent};
  settings.seed = randomState;
  if (!isGradientDescent) return settings;
  if (const auto* rate = std::get_if<double>(&learningRate)) settings.learningRate = *rate;
  settings.batchSize = batchSize;
  return settings;
}

}  // namespace occam
