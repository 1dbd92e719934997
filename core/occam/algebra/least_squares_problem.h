#pragma once

#include "occam/algebra/least_squares.h"

namespace occam {

// What the ways of solving least squares share: the centred data, made a few rows at a time.
struct LeastSquaresProblem {
  LeastSquaresProblem(const Features& ofX, const Vector& ofY, double ofRidge, bool withIntercept);

  // Some rows of [X, y], centred if there is an intercept.
  void fill(Matrix& block, Index first, Index count) const;
  // Adds the intercept that goes with these coefficients.
  LeastSquaresFit fitOf(Vector coef, Index rank) const;
  // Whether the most careful method takes no time to speak of.
  bool isSmall() const { return double(X.rows()) * double(X.cols()) * double(X.cols()) < 3e5; }

  const Features& X;
  const Vector& y;
  double ridge;
  bool hasIntercept;
  // Of each column, then of y.
  RowVector means;
  // The length of the error that rounding may have left in each column. 0 for a column that says
  // nothing at all.
  Vector noise;
};

// By an orthogonal decomposition, which copes with any columns.
LeastSquaresFit solveOrthogonally(const LeastSquaresProblem& problem);

}  // namespace occam
