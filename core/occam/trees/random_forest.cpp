#include "occam/trees/random_forest.h"

#include <algorithm>

#include "occam/base/limits.h"
#include "occam/contract/log_probability.h"
#include "occam/contract/roles.h"
#include "occam/trees/tree_grower.h"

namespace occam {
namespace {

// JavaScript cannot tell 1 from 1.0, and nobody wants trees of one example, so 1 means all.
Index drawsForEachTree(const BaggingOptions& options, Index rows) {
  if (!options.maxSamples || options.maxSamples->value == 1) return rows;
  return std::max<Index>(static_cast<Index>(options.maxSamples->of(rows)), 1);
}

}  // namespace

void BaggingOptions::declare(OptionList& option) {
  option("nEstimators", nEstimators, atLeast(1).atMost(1e5), "How many trees.");
  option("bootstrap", bootstrap, "Grow each tree on examples drawn with replacement.");
  option("maxSamples", maxSamples,
         "How many examples to draw for each tree: a count, or a share of up to 1.");
  option("oobScore", oobScore, "Score each example on the trees that did not draw it.");
}

void Forest::declare(FieldList& field) {
  Trees::declare(field);
  field("oobScore", oobScore, "The out-of-bag accuracy or R², if it was asked for.");
  field.internal("oobVotes", oobVotes);
}

Matrix Forest::apply(const Matrix& X) const {
  requireRoomFor("The table of leaves", X.rows(), roots.size());
  Matrix leaves(X.rows(), roots.size());
  for (Index tree = 0; tree < roots.size(); ++tree) {
    leaves.col(tree) = leavesOf(X, tree).cast<double>();
  }
  return leaves;
}

std::optional<Vector> Forest::oobPrediction() const {
  if (!oobVotes) return std::nullopt;
  return Vector::Map(oobVotes->data(), oobVotes->size());
}

ForestTrainer::ForestTrainer(const BaggingOptions& bagging, const GrowthOptions& growth,
                             TrainingSet set, const Matrix& X)
    : set_(std::move(set)),
      bagging_(bagging),
      growth_(growth),
      bootstrap_(set_.weights, drawsForEachTree(bagging, X.rows())),
      trees_(bagging.nEstimators) {
  if (!bagging.bootstrap && (bagging.oobScore || bagging.maxSamples)) {
    fail(ErrorCode::BadOption, bagging.oobScore ? "oobScore" : "maxSamples",
         " is set, but bootstrap is false, so every tree takes every example. Set bootstrap.");
  }
  if (bagging.oobScore) outOfBag_.emplace(X, set_.outputCount());
}

void ForestTrainer::growTree() {
  Random random(growth_.randomState, static_cast<uint32_t>(trees_.count()));
  const Vector weights = bagging_.bootstrap ? bootstrap_.draw(random) : set_.weights;
  const auto order = growth_.maxLeafNodes ? GrowthOrder::BestFirst : GrowthOrder::DepthFirst;
  TreeGrower grower(set_, weights, growth_, order, random);
  while (grower.canGrow()) grower.grow();
  grower.prune();
  const Trees tree = grower.bareTree();
  trees_.add(tree);
  leafCount_ += grower.leafCount();
  if (outOfBag_) outOfBag_->addVotes(tree, weights);
}

Step ForestTrainer::step() {
  growTree();
  const bool isLast = trees_.count() == bagging_.nEstimators;
  // The model is about to be built, and can use the room.
  if (isLast) set_.columns.clear();
  Step step{"tree",
            {{"trees", static_cast<double>(trees_.count())}, {"leaves", leafCount_}},
            isLast ? Status::Finished : Status::Running};
  if (!outOfBag_) return step;
  if (const auto score = outOfBag_->score(set_)) step.metrics.push_back({"oobScore", *score});
  if (const Index missed = outOfBag_->countWithoutVotes(); isLast && missed > 0) {
    step.warnings.push_back(
        {"few-trees", sentence("oobScore leaves out the ", missed,
                               " examples that every tree drew. Raise nEstimators.")});
  }
  return step;
}

Forest ForestTrainer::forest() const {
  if (!outOfBag_) return {trees_.unpack()};
  return {trees_.unpack(), outOfBag_->score(set_), outOfBag_->meanVotes()};
}

void registerRandomForests(Registry& registry) {
  const auto addForestMethods = [](auto methods) {
    return methods.query("getNLeaves", &Forest::getNLeaves, {}, "How many leaves there are in all.")
        .query("apply", &Forest::apply, {"X"},
               "The leaf that each example reaches in each tree, counted from that tree's root.");
  };
  addForestMethods(withLogProbability<Matrix>(addClassifier<RandomForestClassifierTrainer, Matrix>(
                       registry, "RandomForestClassifier",
                       "Averages the votes of many trees, each grown with some randomness.")))
      .property("oobDecisionFunction", &Forest::oobDecisionFunction,
                "Each training example's out-of-bag probabilities, if oobScore was set.");
  addForestMethods(addRegressor<RandomForestRegressorTrainer, Matrix>(
                       registry, "RandomForestRegressor",
                       "Averages the predictions of many trees, each grown with some randomness."))
      .property("oobPrediction", &Forest::oobPrediction,
                "Each training example's out-of-bag prediction, if oobScore was set.");
}

}  // namespace occam
