#pragma once

#include <cmath>
#include <optional>

#include "occam/contract/step.h"
#include "occam/data/labels.h"
#include "occam/spam/explanation.h"
#include "occam/spam/scorers.h"
#include "occam/spam/weighting.h"

namespace occam {

class Registry;

struct SpamOptions {
  SpamClassifier classifier = SpamClassifier::Svm;
  bool useCues = true;
  double falseAlarmCost = 2;
  std::optional<Label> spamLabel;
  Seed randomState = 0;

  void declare(OptionList& option) {
    option("classifier", classifier, "A linear SVM, logistic regression or naive Bayes.");
    option("useCues", useCues,
           "Also read how a message is written: punctuation, capitals, digits, length, opening "
           "and spelling. Without cues, only its bag of words counts.");
    option("falseAlarmCost", falseAlarmCost, above(0),
           "How many missed spams are as bad as one good message marked as spam. Like a class "
           "weight, it divides the odds of spam; 1 leaves them as they were measured.");
    option("spamLabel", spamLabel, "The label that means spam, if not 'spam', true or 1.");
    option("randomState", randomState, "Seeds the folds and the solver's order.");
  }
};

// The log-odds of spam are bias + w·x, where x is a message's row of scaled features.
struct SpamModel {
  SpamOptions options;
  Classes classes;
  Vocabulary terms;
  Tally tally;
  Vector weights;
  // The bias, before the cost of a false alarm.
  double intercept = 0;
  // Worked out by restore().
  int spamClass = 1;
  Vector scales;

  void declare(FieldList& field) {
    field("classes", classes, "The two labels, sorted.");
    field.internal("terms", terms);
    tally.declare(field);
    field.internal("weights", weights);
    field.internal("intercept", intercept);
  }
  void restore();

  Labels predict(const Texts& texts) const;
  Matrix predictProba(const Texts& texts) const;
  Vector decisionFunction(const Texts& texts) const;
  void partialFit(const Texts& texts, const Labels& labels);
  Explanation explain(const Document& message) const;
  TellingWords tellingWords(const TellingOptions& wanted) const;

 private:
  double bias() const { return intercept - std::log(options.falseAlarmCost); }
  Sparse rowsOf(const Texts& texts) const;
  double logOddsOf(const Sparse& rows, Index row) const;
  void learn(const Sparse& rows, Index row, bool isSpam);
};

// Which of two classes is spam, or -1.
int findSpamClass(const Classes& classes, const std::optional<Label>& spamLabel);

void registerSpamFilter(Registry& registry);

}  // namespace occam
