#include <gtest/gtest.h>

#include "occam/compose/names.h"
#include "occam/selection/cross_validation.h"

namespace occam {
namespace {

// Words and gaps in X, and a class of one example in y.
Value::List awkwardExamples() {
  constexpr int count = 21;
  Table X{Matrix::Constant(count, 2, NAN)};
  Labels y{{0.0, 1.0, 2.0}, Integers::Constant(count, 2)};
  const int word = X.addWord(std::string("odd"));
  for (int i = 1; i < count; ++i) {
    y.codes[i] = i % 2;
    X.numbers(i, 1) = i % 3;
    if (i % 2 == 1) X.setWord(i, 0, word);
  }
  return {X, y};
}

TEST(CrossValidation, ATrialDoesNotDependOnThoseBefore) {
  const Algorithm& pipeline = algorithmNamed("Pipeline(OneHotEncoder,MultinomialNB)");
  for (const Scoring scoring : {Scoring::F1Macro, Scoring::RocAucOvo, Scoring::NegLogLoss}) {
    const ValidationOptions options{.cv = 3, .scoring = scoring, .returnTrainScore = true};
    CrossValidation validation(pipeline, options, awkwardExamples(), std::vector{0.5, 1.0});
    const auto runTrial = [&](Index trial) { return validation.advance(trial).value_or(Trial{}); };
    std::vector<Trial> trials(validation.trialCount());
    for (Index i = 0; i < validation.trialCount(); ++i) trials[i] = runTrial(i);
    for (Index i = validation.trialCount() - 1; i >= 0; --i) {
      EXPECT_FALSE(trials[i].error);
      EXPECT_EQ(trials[i].trainSize, i < 3 ? 7 : 14);
      EXPECT_EQ(runTrial(i).testScore, trials[i].testScore);
    }
  }
}

}  // namespace
}  // namespace occam
