#pragma once

#include "occam/contract/step.h"
#include "occam/trees/tree_grower.h"

namespace occam {

class Registry;

// One split in each step, best first. If ccpAlpha is set, a last step prunes.
class TreeTrainer {
 public:
  TreeTrainer(const GrowthOptions& options, TrainingSet set);
  // The grower refers to the set beside it.
  TreeTrainer(const TreeTrainer&) = delete;
  TreeTrainer& operator=(const TreeTrainer&) = delete;

  Step step();

 protected:
  TrainingSet set_;
  TreeGrower grower_;
  bool prunes_;
};

struct DecisionTreeClassifierTrainer : TreeTrainer {
  using Options = ClassifierTreeOptions;
  using Model = ClassifierOf<Tree>;

  DecisionTreeClassifierTrainer(const Options& options, const Matrix& X, Labels y)
      : TreeTrainer(options, {options, X, std::move(y)}) {}
  Model model() const { return {grower_.tree(), set_.labels.classes}; }
};

struct DecisionTreeRegressorTrainer : TreeTrainer {
  using Options = RegressorTreeOptions;
  using Model = RegressorOf<Tree>;

  DecisionTreeRegressorTrainer(const Options& options, const Matrix& X, const Vector& y)
      : TreeTrainer(options, {options, X, y}) {}
  Model model() const { return {grower_.tree()}; }
};

void registerDecisionTrees(Registry& registry);

}  // namespace occam
