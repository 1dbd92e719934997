#include "occam/recommend/matrix_factorization.h"

#include "occam/recommend/alternating_least_squares.h"
#include "occam/recommend/factor_descent.h"

namespace occam {
namespace {

constexpr Index patternCount = 20;

// People who watch alike are expected to rate alike, and so are items with a like audience.
[[clang::minsize]] Priors priorsFromViewing(const Recommender& model, const Vector& popularity,
                                            Index factorCount) {
  RowVector variance = RowVector::Constant(factorCount + 1, guessFactorVariance(factorCount));
  variance[0] = 0.15;
  Matrix itemFeatures(popularity.size(), patternCount + 1);
  itemFeatures.leftCols(patternCount) = model.viewing.describeItems(columnCounts(model.table));
  itemFeatures.col(patternCount) = popularity;
  return {Prior(model.viewing.describeUsers(model.table), variance),
          Prior(std::move(itemFeatures), variance)};
}

}  // namespace

[[clang::minsize]] MatrixFactorizationTrainer::MatrixFactorizationTrainer(const Options& options,
                                                                          Ratings data)
    : RecommenderTrainer(options, std::move(data), options.nFactors) {
  Random random(options.randomState);
  fixed_.viewing = ViewingPatterns(fixed_.table, patternCount, random);
  const StoppingRule stopping{options.maxIter, options.tol};

  if (options.solver == FactorMethod::Gd) {
    FactorDescent::Settings settings{.stopping = stopping, .tunesPenalty = !options.fixedAlpha()};
    if (const auto* rate = std::get_if<double>(&options.learningRate))
      settings.learningRate = *rate;
    solver_ = std::make_unique<FactorDescent>(settings, state_, random);
    return;
  }
  guessItems(state_, random);
  std::optional<Priors> priors;
  if (!options.fixedAlpha()) {
    priors = priorsFromViewing(fixed_, popularityFeature(), options.nFactors);
  }
  solver_ = std::make_unique<AlternatingLeastSquares>(stopping, std::move(priors));
}

[[clang::minsize]] void registerMatrixFactorization(Registry& registry) {
  addRecommenderMethods(registry.algorithm<MatrixFactorizationTrainer, Ratings>(
      "MatrixFactorization", Role::Recommender, {"data"},
      "Collaborative filtering: learns factors for users and items from the ratings alone."));
}

}  // namespace occam
