#pragma once

#include <vector>

#include "occam/linear/linear_cost.h"

namespace occam {

// Minimises a weighted sum of squares with L1 and L2 penalties, one coefficient at a time. The
// intercept moves with each coefficient, as if its column were centred.
class LassoSolver {
 public:
  // `columns` is Xᵀ, and is borrowed. `theta` is the intercept and then the coefficients. At that
  // point each example's loss has these slopes and bends in its score.
  LassoSolver(const Features& columns, Vector theta, Vector slopes, Vector bends, Penalty penalty,
              bool hasIntercept);

  // Sets each coefficient in turn to its best value, and returns a lower bound on the gain.
  double sweep();
  // Coordinates creep when columns are correlated. This solves for all the nonzero coefficients
  // together, when that is within the given work, and returns whether it reached their best.
  bool settle(double work);
  // One round of the two. Returns whether no more than `negligible` is left to gain.
  bool improve(double negligible);

  const Vector& theta() const { return theta_; }

 private:
  double update(Index column);
  double slopeOf(Index column) const;
  void move(Index column, double change);
  std::vector<int> nonzeroColumns() const;
  Matrix hessianOf(const std::vector<int>& chosen) const;

  const Features& columns_;
  Vector theta_;
  // The slopes are slopes_ + drift_ × bends_, so that moving the intercept touches no example.
  Vector slopes_;
  Vector bends_;
  double drift_ = 0;
  double totalBend_;
  Vector means_;
  Vector variances_;
  Penalty penalty_;
  double meanLength_ = 0;
  double unspentWork_ = 0;
  bool isSettled_ = false;
};

}  // namespace occam
