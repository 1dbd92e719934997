#pragma once

#include "occam/base/random.h"
#include "occam/contract/codec.h"
#include "occam/data/class_weight.h"

namespace occam {

// A whole number of at least `least`, or a share of some total.
template <int least>
struct CountOrShare {
  double value = least;

  double of(Index total) const { return value < 1 ? value * static_cast<double>(total) : value; }
};

template <int least>
struct Codec<CountOrShare<least>> {
  static Type type() {
    Type count = Codec<int>::type();
    count.restrict(atLeast(least));
    return {Kind::Union, {count, Type(Kind::Number, above(0).below(1))}};
  }
  static Value encode(CountOrShare<least> amount) { return amount.value; }
  static CountOrShare<least> decode(Value& value) { return {value.as<double>()}; }
};

enum class FeatureRule { Sqrt, Log2 };
constexpr auto namesOf(FeatureRule) { return std::array{"sqrt", "log2"}; }

// How far any tree may grow.
struct GrowthOptions {
  std::optional<int> maxDepth;
  std::optional<int> maxLeafNodes;
  CountOrShare<2> minSamplesSplit;
  CountOrShare<1> minSamplesLeaf;
  double minWeightFractionLeaf = 0;
  double minImpurityDecrease = 0;
  std::optional<std::variant<FeatureRule, CountOrShare<1>>> maxFeatures;
  double ccpAlpha = 0;
  Seed randomState = 0;

  void declare(OptionList& option);
};

enum class ClassCriterion { Gini, Entropy, LogLoss };
constexpr auto namesOf(ClassCriterion) { return std::array{"gini", "entropy", "log_loss"}; }

struct ClassifierTreeOptions : GrowthOptions {
  ClassCriterion criterion = ClassCriterion::Gini;
  ClassWeight classWeight;

  void declare(OptionList& option);
};

enum class ValueCriterion { SquaredError, AbsoluteError, Poisson };
constexpr auto namesOf(ValueCriterion) {
  return std::array{"squared_error", "absolute_error", "poisson"};
}

struct RegressorTreeOptions : GrowthOptions {
  ValueCriterion criterion = ValueCriterion::SquaredError;

  void declare(OptionList& option);
};

}  // namespace occam
