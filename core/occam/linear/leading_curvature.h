#pragma once

#include <memory>

#include "occam/linear/curvature.h"

namespace occam {

// A softmax's own Hessian, within the few directions in which the examples vary most. That is where
// one pair of classes overlaps and another is far apart, which a shared matrix cannot tell.
class LeadingCurvature {
 public:
  // Follows a Curvature of Shared detail that has just been measured. With any other, or where it
  // would not repay the work, this is left empty.
  void follow(const LinearCost& cost, const Curvature& rough);
  // Measures again in the same directions, at the θ that the cost last evaluated.
  void renew(const LinearCost& cost);
  // direction ← H⁻¹ direction, by this Hessian within its directions and by `rough` across them.
  void divide(Vector& direction, const Curvature& rough) const;
  bool isEmpty() const { return !coordinates_; }

 private:
  // A column for the intercept and for each direction, and the examples' coordinates along those.
  Matrix axes_;
  std::shared_ptr<const DesignMatrix> coordinates_;
  // Within the axes: the shared matrix, and what takes its place.
  Cholesky shared_;
  Curvature exact_;
};

}  // namespace occam
