#pragma once

#include "occam/contract/step.h"
#include "occam/trees/bootstrap.h"
#include "occam/trees/out_of_bag.h"
#include "occam/trees/packed_trees.h"

namespace occam {

class Registry;

struct BaggingOptions {
  int nEstimators = 100;
  bool bootstrap = true;
  std::optional<CountOrShare<1>> maxSamples;
  bool oobScore = false;

  void declare(OptionList& option);
};

template <class TreeOptions>
struct ForestOptions : BaggingOptions, TreeOptions {
  void declare(OptionList& option) {
    BaggingOptions::declare(option);
    TreeOptions::declare(option);
  }
};

struct Forest : Trees {
  std::optional<double> oobScore;
  std::optional<Matrix> oobVotes;

  void declare(FieldList& field);

  Matrix apply(const Matrix& X) const;
  std::optional<Matrix> oobDecisionFunction() const { return oobVotes; }
  std::optional<Vector> oobPrediction() const;
};

// One tree in each step. Tree i draws from stream i of the seed, and so depends on no other.
class ForestTrainer {
 public:
  ForestTrainer(const BaggingOptions& bagging, const GrowthOptions& growth, TrainingSet set,
                const Matrix& X);
  Step step();

 protected:
  Forest forest() const;

  TrainingSet set_;

 private:
  void growTree();

  BaggingOptions bagging_;
  GrowthOptions growth_;
  Bootstrap bootstrap_;
  std::optional<OutOfBag> outOfBag_;
  PackedTrees trees_;
  double leafCount_ = 0;
};

struct RandomForestClassifierTrainer : ForestTrainer {
  struct Options : ForestOptions<ClassifierTreeOptions> {
    Options() { maxFeatures = FeatureRule::Sqrt; }
  };
  using Model = ClassifierOf<Forest>;

  RandomForestClassifierTrainer(const Options& options, const Matrix& X, Labels y)
      : ForestTrainer(options, options, {options, X, std::move(y)}, X) {}
  Model model() const { return {forest(), set_.labels.classes}; }
};

struct RandomForestRegressorTrainer : ForestTrainer {
  using Options = ForestOptions<RegressorTreeOptions>;
  using Model = RegressorOf<Forest>;

  RandomForestRegressorTrainer(const Options& options, const Matrix& X, const Vector& y)
      : ForestTrainer(options, options, {options, X, y}, X) {}
  Model model() const { return {forest()}; }
};

void registerRandomForests(Registry& registry);

}  // namespace occam
