#pragma once

#include <memory>
#include <optional>

#include "occam/base/random.h"
#include "occam/contract/step.h"
#include "occam/linear/linear_cost.h"
#include "occam/optimize/line_search.h"

namespace occam {

// A way down a linear cost. It borrows the cost, which must not change while it runs.
class Method {
 public:
  virtual ~Method() = default;

  // One iteration: Running, Converged, Diverged, or IterationLimit if it is stuck.
  virtual Status step() = 0;
  virtual const Vector& theta() const = 0;
  virtual double cost() const = 0;
  virtual const char* phase() const = 0;
  // Whether its steps have left it worse off than it began.
  virtual bool isOvershooting() const { return false; }
};

struct MethodSettings {
  // The distance from the minimum to stop at, relative to the spread of the scores.
  double tolerance = 1e-4;
  bool isGradientDescent = false;
  // Gradient descent only. Without a rate it chooses its own, and without a size uses all examples.
  std::optional<double> learningRate;
  std::optional<int> batchSize;
  Seed seed = 0;

  bool operator==(const MethodSettings&) const = default;
};

// Newton's method where the Hessian is cheap, and L-BFGS helped by what is affordable elsewhere.
// As gradient descent it goes half way at each step.
std::unique_ptr<Method> makeNewton(LinearCost& cost, Vector start, const MethodSettings& settings);
// The course's update, θ ← θ − α ∇J, in the data's own units.
std::unique_ptr<Method> makePlainDescent(LinearCost& cost, Vector start,
                                         const MethodSettings& settings);
// Mini-batch descent that needs no rate, and ends at the minimum rather than around it.
std::unique_ptr<Method> makeSteadyDescent(LinearCost& cost, Vector start,
                                          const MethodSettings& settings);
// Coordinate descent, for a cost whose penalty is not smooth.
std::unique_ptr<Method> makeCoordinateDescent(LinearCost& cost, Vector start,
                                              const MethodSettings& settings);

// Whichever of these the settings and the penalty call for.
std::unique_ptr<Method> makeMethod(LinearCost& cost, Vector start, const MethodSettings& settings);

// A typical cost that takes no notice of the features: half the variance of y, for a regression.
double baselineCost(const LinearCost& cost);
// What counts as no gain at all, when the cost stands at `value`.
double negligibleGain(const LinearCost& cost, double value, double tolerance);

}  // namespace occam
