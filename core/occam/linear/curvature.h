#pragma once

#include "occam/algebra/cholesky.h"
#include "occam/linear/linear_cost.h"

namespace occam {

// An estimate of a linear cost's Hessian. Dividing a gradient by it undoes the units of the columns
// and, from Shared up, their correlations.
class Curvature {
 public:
  enum class Detail {
    None,
    // The same in every direction. Descent from zero then stays at the least norm.
    Uniform,
    // Each column's weighted mean and variance.
    Diagonal,
    // One matrix between the features, for all the classes of a softmax.
    Shared,
    // The Hessian itself.
    Full,
  };

  // Roughly the multiplications that measuring takes. Infinite when it would not fit in memory.
  static double workFor(const LinearCost& cost, Detail detail);
  // The best detail that takes no more than this work, and at least Diagonal.
  static Detail bestWithin(const LinearCost& cost, double work);

  // At the θ that the cost last evaluated.
  void measure(const LinearCost& cost, Detail detail);
  // direction ← H⁻¹ direction.
  void divide(Vector& direction) const;
  // ½ gᵀH⁻¹g: how far the cost seems to lie above its minimum.
  double expectedGain(const Vector& gradient) const;
  Detail detail() const { return detail_; }
  // From Shared up, the matrix is this times its transpose.
  const Matrix& lower() const { return cholesky_.lower(); }

 private:
  void measureDiagonal(const LinearCost& cost);
  void factor(Matrix hessian, const LinearCost& cost, Index outputs);
  void divideByDiagonal(Vector& direction) const;

  Detail detail_ = Detail::None;
  Index outputs_ = 1;
  Cholesky cholesky_;
  // Tables shaped like θ. The first row of the variances is the total weight.
  Vector means_;
  Vector inverseVariances_;
};

// Adding the same to every class changes no softmax. This takes that common part out of θ.
void centreClasses(Vector& theta, Index classes);

}  // namespace occam
