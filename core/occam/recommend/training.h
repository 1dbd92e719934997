#pragma once

#include <memory>
#include <variant>

#include "occam/recommend/factorization.h"
#include "occam/recommend/recommender.h"

namespace occam {

enum class Normalization { Biases, Mean, None };
constexpr auto namesOf(Normalization) { return std::array{"biases", "mean", "none"}; }

struct RecommenderOptions {
  std::variant<Auto, double> alpha;
  Normalization normalization = Normalization::Biases;
  int maxIter = 1000;
  double tol = 5e-4;
  Seed randomState = 0;

  void declare(OptionList& option) {
    option("alpha", alpha, atLeast(0), "λ, the strength of the L2 penalty. 'auto' learns it.");
    option("normalization", normalization,
           "Learn a penalised bias for each user and item, subtract each item's mean, or neither.");
    option("maxIter", maxIter, atLeast(1), "The most rounds of training.");
    option("tol", tol, atLeast(0),
           "Stop when a round's squared change to the predictions is this share of their error.");
    option("randomState", randomState, "The seed of the starting values.");
  }
  // Null for 'auto'.
  const double* fixedAlpha() const { return std::get_if<double>(&alpha); }
};

// What the two trainers share: normalising the ratings, stepping a solver, and undoing the
// normalisation in the model.
class RecommenderTrainer {
 public:
  using Model = Recommender;

  Step step();
  Model model() const;

 protected:
  RecommenderTrainer(const RecommenderOptions& options, Ratings data, Index factorCount);

  // How popular each item is, as a feature for its prior.
  Vector popularityFeature() const;

  // The parts of the model that training does not change. Its item biases are the fixed part.
  Model fixed_;
  // The solver sees ratings in this unit: 1 for a given λ, so that its cost is the course's J.
  double unit_ = 1;
  // The ratings that a later one of the same pair has replaced.
  Index repeats_ = 0;
  Factorization state_;
  std::unique_ptr<FactorSolver> solver_;

 private:
  Sparse normalize(const RecommenderOptions& options, Ratings data);
};

}  // namespace occam
