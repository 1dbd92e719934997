#pragma once

#include "occam/data/features.h"

namespace occam {

// The examples as a linear model sees them: the rows [1, x − shift].
// Parameters are a table with a row for x₀ = 1 and for each feature, and a column for each output.
class DesignMatrix {
 public:
  // The examples as they are, with no shift.
  explicit DesignMatrix(Features X);
  // Laid out for training: a table that is mostly zeros is stored sparse. With `mayShift`, which
  // needs a free intercept, columns lose their offsets, so that these cost no precision.
  static DesignMatrix forTraining(Features X, bool mayShift);

  const Features& features() const { return X_; }
  const Vector& shift() const { return shift_; }
  Index rows() const { return X_.rows(); }
  Index cols() const { return X_.cols(); }

  // The scores of some consecutive rows: a row for each, and a column for each output.
  void score(Index first, Index count, const double* theta, Index outputs, double* scores) const;
  // Adds those rows to a table of parameters, each times its amount for each output.
  void accumulate(Index first, Index count, const double* amounts, Index outputs,
                  double* sums) const;
  // Σ weight × row × rowᵀ. Rows of negligible weight are left out.
  Matrix weightedGram(const Vector& weights) const;

  // The multiplications in one pass over the rows, and their equivalent for weightedGram.
  double passWork() const { return passWork_; }
  double gramWork() const { return gramWork_; }

 private:
  Features X_;
  Vector shift_;
  double passWork_ = 0;
  double gramWork_ = 0;
};

// Refuses examples whose sum of squares has overflowed.
void requireFiniteSquares(double sum);

}  // namespace occam
