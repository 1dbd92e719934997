#pragma once

#include <memory>

#include "occam/contract/step.h"
#include "occam/network/mlp_model.h"

namespace occam::network {

// Trains a network on from the weights of a model.
class Solver {
 public:
  explicit Solver(const MlpModel& start)
      : history_(start.history), lossUnit_(start.scaling.lossUnit()) {}
  virtual ~Solver() = default;

  virtual Step step(const MlpOptions& options) = 0;

  // Gives a model the weights and the history so far.
  void writeTo(MlpModel& model) const {
    model.weights = model.scaling.toUserUnits(weights());
    model.history = history_;
  }

 protected:
  // In training units.
  virtual Weights weights() const = 0;

  static void append(Vector& curve, double value) {
    curve.conservativeResize(curve.size() + 1);
    curve[curve.size() - 1] = value;
  }
  void recordEpoch(double cost) {
    history_.loss = cost * lossUnit_;
    append(history_.lossCurve, history_.loss);
  }
  int epochs() const { return static_cast<int>(history_.lossCurve.size()); }

  History history_;
  double lossUnit_;
};

// Adam, or gradient descent with momentum, in float32. A step is an epoch, or part of a long one.
std::unique_ptr<Solver> makeMiniBatchSolver(const MlpModel& start, const Matrix& X,
                                            const Vector& targets);

// One epoch of the same, which goes on from where the last such call left the update rule.
void trainOneEpoch(MlpModel& model, const Matrix& X, const Vector& targets);

// L-BFGS on all the rows, in float64. A step is an iteration.
std::unique_ptr<Solver> makeLbfgsSolver(const MlpModel& start, const Matrix& X,
                                        const Vector& targets);

}  // namespace occam::network
