#pragma once

#include "occam/contract/part.h"

namespace occam {

// The square of a timestamp has no digits left for the curve, and no solver can win them back. But
// least squares finds the same polynomial wherever x is measured from. So a pipeline that ends in
// PolynomialFeatures and LinearRegression measures such columns from their means.
struct CentredPolynomial {
  // Empty unless the pipeline needs it.
  Vector origin;
  // The regression on the powers of x − origin.
  Part regression;

  // Takes the options of the two steps. Leaves the origin empty if 0 will do, or if moving it would
  // change the answer.
  void chooseOrigin(const Value& X, Value ofPowers, Value ofRegression);
  bool isUsed() const { return origin.size() > 0; }
  Value centre(Value X) const;
  // The same polynomial in the powers of x itself, which are the coefficients that a user expects.
  Part expanded(const Part& powers, Value ofRegression) const;

  Value encode() const;
  void restore(const Algorithm& algorithm, Value ofRegression, Value saved);
};

}  // namespace occam
