#pragma once

#include "occam/recommend/training.h"

namespace occam {

enum class FactorMethod { Als, Gd };
constexpr auto namesOf(FactorMethod) { return std::array{"als", "gd"}; }

struct MatrixFactorizationOptions : RecommenderOptions {
  int nFactors = 10;
  FactorMethod solver = FactorMethod::Als;
  std::variant<Auto, double> learningRate;

  void declare(OptionList& option) {
    option("nFactors", nFactors, atLeast(1).atMost(1000),
           "How many numbers describe each user and item.");
    option("solver", solver, "Alternating least squares, or gradient descent.");
    option("learningRate", learningRate, above(0),
           "The step of gradient descent. 'auto' suits it to each value.");
    RecommenderOptions::declare(option);
  }
};

class MatrixFactorizationTrainer : public RecommenderTrainer {
 public:
  using Options = MatrixFactorizationOptions;

  MatrixFactorizationTrainer(const Options& options, Ratings data);
};

void registerMatrixFactorization(Registry& registry);

}  // namespace occam
