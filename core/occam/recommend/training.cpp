#include "occam/recommend/training.h"

#include <cmath>
#include <utility>

namespace occam {

[[clang::minsize]] RecommenderTrainer::RecommenderTrainer(const RecommenderOptions& options,
                                                          Ratings data, Index factorCount)
    : state_(normalize(options, std::move(data)), factorCount) {
  fixed_.factorCentre = Vector::Zero(factorCount);
  state_.users.learnsBias = state_.items.learnsBias =
      options.normalization == Normalization::Biases;
  if (options.fixedAlpha()) state_.setPenalty(*options.fixedAlpha());
}

[[clang::minsize]] Sparse RecommenderTrainer::normalize(const RecommenderOptions& options,
                                                        Ratings data) {
  fixed_.table = data.table();
  repeats_ = data.ratings.size() - std::ssize(fixed_.table.data);
  fixed_.users = std::move(data.users.classes);
  fixed_.items = std::move(data.items.classes);
  // The copies that training needs can use its room.
  data = {};
  const RatingScale scale(fixed_.table);
  fixed_.baseline = options.normalization == Normalization::None ? 0 : scale.mean;
  fixed_.itemBias = Vector::Zero(fixed_.table.cols);
  if (options.normalization == Normalization::Mean) {
    fixed_.itemBias = columnMeans(fixed_.table, scale.mean).array() - scale.mean;
  }
  if (!options.fixedAlpha()) unit_ = std::hypot(scale.spread, scale.mean - fixed_.baseline);
  return mapEntries(fixed_.table, [&](Index, int item, double rating) {
    return (rating - fixed_.baseline - fixed_.itemBias[item]) / unit_;
  });
}

Vector RecommenderTrainer::popularityFeature() const {
  const Vector logCounts =
      columnCounts(fixed_.table).unaryExpr([](double count) { return std::log1p(count); });
  return 0.3 * fixed_.viewing.trust * (logCounts.array() - logCounts.mean());
}

[[clang::minsize]] Step RecommenderTrainer::step() {
  const SolverProgress progress = solver_->step(state_);
  if (!std::isfinite(progress.cost)) {
    fail(ErrorCode::Overflow,
         "The ratings, features or alpha are too large for 64-bit arithmetic. Rescale them.");
  }
  // The model is about to be built, and can use the room.
  if (progress.status != Status::Running) {
    for (Side* side : {&state_.users, &state_.items}) side->ratings = Sparse{};
  }
  fixed_.trainingRmse = unit_ * std::sqrt(progress.meanSquaredError);
  Step step{progress.phase,
            {{"cost", progress.cost * unit_ * unit_}, {"rmse", fixed_.trainingRmse}},
            progress.status};
  if (repeats_ > 0) {
    step.warnings.push_back(
        {"repeated-ratings", sentence("Some users rated an item more than once. The last rating of "
                                      "each pair counts, which leaves out ",
                                      repeats_, ".")});
  }
  return step;
}

[[clang::minsize]] Recommender RecommenderTrainer::model() const {
  const Side& users = state_.users;
  const Side& items = state_.items;
  Model model = fixed_;
  model.userFactors = unit_ * users.factors();
  model.userBias = unit_ * users.values.col(0) - model.userFactors.lazyProduct(model.factorCentre);
  model.itemBias += unit_ * items.values.col(0);
  if (items.learnsFactors) model.itemFactors = items.factors();
  model.itemVariances = items.variances.leftCols(items.learnsFactors ? items.values.cols() : 1);
  model.userPenalty = users.penalty.transpose();
  model.learnsUserBias = users.learnsBias;
  model.userPriorWeights = Matrix::Zero(model.viewing.basis.cols(), users.values.cols());
  if (const Matrix* weights = solver_->userPriorWeights())
    model.userPriorWeights = unit_ * *weights;
  model.prepare();
  return model;
}

}  // namespace occam
