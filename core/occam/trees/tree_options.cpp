#include "occam/trees/tree_options.h"

namespace occam {

void GrowthOptions::declare(OptionList& option) {
  option("maxDepth", maxDepth, atLeast(1), "The most questions on the way to a leaf.");
  option("maxLeafNodes", maxLeafNodes, atLeast(2), "The most leaves. The best splits come first.");
  option("minSamplesSplit", minSamplesSplit,
         "The fewest examples in a node that is split: a count, or a share of all.");
  option("minSamplesLeaf", minSamplesLeaf,
         "The fewest examples in a leaf: a count, or a share of all.");
  option("minWeightFractionLeaf", minWeightFractionLeaf, atLeast(0).atMost(0.5),
         "The least share of the total weight in a leaf.");
  option("minImpurityDecrease", minImpurityDecrease, atLeast(0),
         "The least by which a split must lower the impurity of the whole tree.");
  option("maxFeatures", maxFeatures,
         "How many features each split draws to choose from: a rule, a count, a share below 1, or "
         "null for all.");
  option("ccpAlpha", ccpAlpha, atLeast(0),
         "The price of a leaf, in impurity. Branches that do not pay it are pruned at the end.");
  option("randomState", randomState, "The seed of the random draws.");
}

void ClassifierTreeOptions::declare(OptionList& option) {
  option("criterion", criterion, "The measure of impurity. 'log_loss' is the same as 'entropy'.");
  GrowthOptions::declare(option);
  option("classWeight", classWeight, atLeast(0).atMost(1e9), classWeightHelp);
}

void RegressorTreeOptions::declare(OptionList& option) {
  option("criterion", criterion, "The measure of impurity. 'absolute_error' predicts medians.");
  GrowthOptions::declare(option);
}

}  // namespace occam
