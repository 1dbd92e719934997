#include "occam/recommend/content_based.h"

#include <algorithm>

#include "occam/recommend/alternating_least_squares.h"

namespace occam {
namespace {

// Enough to tell whether the table was filled at random.
constexpr Index patternCount = 2;
// Past this, a regression of the items' biases on their features would outweigh all other work.
constexpr Index mostPriorFeatures = 200;

// Takes out the ratings, with every described item as a column, rated or not.
[[clang::minsize]] Ratings overDescribedItems(DescribedRatings& data) {
  data.requireComplete();
  const auto& [described, features] = data.itemFeatures;
  if (described.size() != features.rows()) {
    fail(ErrorCode::BadInput, "itemFeatures has ", described.size(), " items but ", features.rows(),
         " rows of features. Give one row for each item.");
  }
  Ratings ratings = std::move(static_cast<Ratings&>(data));
  Labels items{described.classes, ratings.items.codesIn(described.classes)};
  for (Index i = 0; i < items.size(); ++i) {
    if (items.codes[i] >= 0) continue;
    fail(ErrorCode::BadInput, "The item ", quote(ratings.items[i]), ", rated at row ", i,
         ", is not in itemFeatures. Every rated item needs features.");
  }
  ratings.items = std::move(items);
  return ratings;
}

// In the order of the sorted ids. Of an item listed twice, the last row counts.
Matrix rowForEachItem(const ItemFeatures& given) {
  Matrix rows(given.items.classCount(), given.features.cols());
  for (Index i = 0; i < given.items.size(); ++i) {
    rows.row(given.items.codes[i]) = given.features.row(i);
  }
  return rows;
}

// Every feature is first expected to matter equally, whatever its unit. What users agree on goes
// into the items' biases, so that it also serves for strangers and for items that nobody rated.
[[clang::minsize]] Priors priorsFromFeatures(const Matrix& centred, const Vector& popularity,
                                             Index userCount) {
  const Index count = centred.cols();
  RowVector variance = RowVector::Constant(count + 1, 0.15);
  const Index used = count <= mostPriorFeatures ? count : 0;
  Matrix itemFeatures(centred.rows(), used + 1);
  itemFeatures.col(used) = popularity;
  for (Index j = 0; j < count; ++j) {
    // A rare flag has a tiny variance, which is no reason to expect a huge weight.
    const double reach = centred.col(j).cwiseAbs().maxCoeff() / 3;
    const double meanSquare =
        std::max(centred.col(j).squaredNorm() / centred.rows(), reach * reach);
    const double precision = meanSquare > 1e-280 ? 1 / meanSquare : 1;
    variance[j + 1] = 0.3 * precision / count;
    if (j < used) itemFeatures.col(j) = centred.col(j) * std::sqrt(precision / count);
  }
  return {Prior(Matrix::Zero(userCount, patternCount), variance),
          Prior(std::move(itemFeatures), variance.head(1))};
}

}  // namespace

[[clang::minsize]] ContentBasedTrainer::ContentBasedTrainer(const Options& options,
                                                            DescribedRatings data)
    : RecommenderTrainer(options, overDescribedItems(data), data.itemFeatures.features.cols()) {
  Random random(options.randomState);
  fixed_.isContentBased = true;
  fixed_.viewing = ViewingPatterns(fixed_.table, patternCount, random);
  fixed_.itemFactors = rowForEachItem(data.itemFeatures);

  // Measured from the first row, a constant feature centres to exactly zero.
  const RowVector first = fixed_.itemFactors.row(0);
  Matrix centred = fixed_.itemFactors.rowwise() - first;
  const RowVector shift = centred.colwise().mean();
  centred.rowwise() -= shift;
  fixed_.factorCentre = (first + shift).transpose();
  state_.items.factors() = centred;
  state_.items.learnsFactors = false;
  state_.users.learnsBias = true;
  if (!state_.items.learnsBias) state_.users.penalty[0] = noPenalty;

  std::optional<Priors> priors;
  if (!options.fixedAlpha()) {
    priors = priorsFromFeatures(centred, popularityFeature(), fixed_.table.rows());
  }
  solver_ = std::make_unique<AlternatingLeastSquares>(StoppingRule{options.maxIter, options.tol},
                                                      std::move(priors));
}

[[clang::minsize]] void registerContentBasedRecommender(Registry& registry) {
  addRecommenderMethods(registry.algorithm<ContentBasedTrainer, DescribedRatings>(
      "ContentBasedRecommender", Role::Recommender, {"data"},
      "Learns each user's taste for features that the items are known to have."));
}

}  // namespace occam
