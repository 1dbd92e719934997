#pragma once

#include "occam/base/eigen.h"

namespace occam {

// A cost to minimise over a flat vector of parameters. It knows nothing of the optimiser.
class Objective {
 public:
  virtual ~Objective() = default;

  // Returns J(θ) and writes ∇J(θ). `gradient` comes with the size of θ.
  virtual double evaluate(const Vector& theta, Vector& gradient) = 0;

  // Multiplies by an estimate of the inverse Hessian, for an objective that has one.
  virtual void precondition(Vector& /*direction*/) const {}
};

}  // namespace occam
