#pragma once

#include "occam/recommend/ratings.h"

namespace occam {

// Small enough to change no answer, yet it leaves every row with a single best value.
inline constexpr double noPenalty = 1e-8;

// The users, or the items.
struct Side {
  // A row for each, of the ratings left to explain.
  Sparse ratings;
  // A row for each: its bias, then its factors.
  Matrix values;
  // How uncertain each value is. Zero unless the penalties tune themselves.
  Matrix variances;
  // λ for each column of the values.
  RowVector penalty;
  bool learnsBias = true;
  bool learnsFactors = true;

  Side(Sparse rows, Index factorCount);

  Index factorCount() const { return values.cols() - 1; }
  auto factors() { return values.rightCols(factorCount()); }
  auto factors() const { return values.rightCols(factorCount()); }
  // Σ λ value², over the values that are learned.
  double penaltyTotal() const;
};

// rating ≈ user's bias + item's bias + θ·x, as the solvers work on it.
struct Factorization {
  Side users;
  Side items;
  // The size of a typical rating here.
  double typicalRating = 1;

  Factorization(Sparse ratings, Index factorCount);

  double predict(Index user, Index item) const {
    const double* theta = users.values.row(user).data();
    const double* x = items.values.row(item).data();
    double sum = theta[0] + x[0];
    for (Index j = 1; j < users.values.cols(); ++j) sum += theta[j] * x[j];
    return sum;
  }
  // Prediction less rating, in the order of the users' ratings.
  Vector errors() const;
  // J = ½ Σ error² + ½ Σ λ value².
  double cost(const Vector& errors) const;
  // The mean of error², but never so small that nothing could be measured against it.
  double noiseIn(const Vector& errors) const;
  void setPenalty(double alpha);
};

// What one step of either solver reports.
struct SolverProgress {
  const char* phase = "";
  double cost = 0;
  double meanSquaredError = 0;
  Status status = Status::Running;
};

struct StoppingRule {
  int maxIter = 0;
  double tol = 0;
};

class FactorSolver {
 public:
  virtual ~FactorSolver() = default;
  virtual SolverProgress step(Factorization& state) = 0;
  // Turns a user's features into the values expected of them. Null if those are zero.
  virtual const Matrix* userPriorWeights() const { return nullptr; }
};

}  // namespace occam
