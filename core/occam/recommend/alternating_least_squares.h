#pragma once

#include <optional>

#include "occam/base/random.h"
#include "occam/recommend/factorization.h"
#include "occam/recommend/prior.h"

namespace occam {

struct Priors {
  Prior users;
  Prior items;
};

// Holds the items still and solves for each user, then the reverse. Given priors, it is variational
// Bayes: each value has an uncertainty, and each λ is the noise over the variance of its prior.
class AlternatingLeastSquares final : public FactorSolver {
 public:
  AlternatingLeastSquares(StoppingRule stopping, std::optional<Priors> priors);

  SolverProgress step(Factorization& state) override;
  const Matrix* userPriorWeights() const override;

 private:
  // Returns the squared error to be expected from the uncertainty of the values.
  double solve(Side& side, const Side& others, Prior* prior) const;
  void solveItemBiases(Factorization& state, Prior* prior) const;
  bool hasSettled(const Factorization& state, Vector errors);

  StoppingRule stopping_;
  std::optional<Priors> priors_;
  // The variance of a rating about its prediction. With priors, ratings are standardised.
  double noise_ = 0;
  bool isUsersTurn_ = true;
  int rounds_ = 0;
  Vector previousErrors_;
};

// The variance first expected of a factor. Many factors share what ten would explain.
double guessFactorVariance(Index factorCount);

// Starts the items from their shrunken means, and from the main directions of what those leave.
void guessItems(Factorization& state, Random& random);

}  // namespace occam
