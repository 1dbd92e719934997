#include "occam/spam/spam_filter.h"

#include <algorithm>

#include "occam/base/probability.h"
#include "occam/contract/roles.h"
#include "occam/spam/feature_reader.h"
#include "occam/spam/spam_trainer.h"

namespace occam {
namespace {

// The log-odds to which a marked message is moved.
constexpr double markedLogOdds = 4;
// Far past any trained weight, and small enough that no sum of pulls can overflow.
constexpr double largestWeight = 1e100;

bool meansSpam(const Label& label) {
  const auto* word = std::get_if<std::string>(&label);
  if (!word) return label == Label(true) || label == Label(1.0);
  return std::ranges::equal(*word, std::string_view("spam"),
                            [](char given, char lower) { return (given | 0x20) == lower; });
}

}  // namespace

int findSpamClass(const Classes& classes, const std::optional<Label>& spamLabel) {
  if (spamLabel) return findLabel(classes, *spamLabel);
  return meansSpam(classes[0]) == meansSpam(classes[1]) ? -1 : meansSpam(classes[1]);
}

void SpamModel::restore() {
  requireIntact(classes.size() == 2 && areSortedAndDistinct(classes), "classes");
  spamClass = findSpamClass(classes, options.spamLabel);
  requireIntact(spamClass >= 0, "classes");
  requireIntact(weights.size() == terms.size() && tally.isWellFormed(terms.size()) &&
                    (weights.array().abs() < largestWeight).all(),
                "terms, counts and weights");
  scales = featureScales(tally, terms);
}

Sparse SpamModel::rowsOf(const Texts& texts) const {
  FeatureReader reader(options.useCues);
  Sparse rows;
  for (Index i = 0; i < texts.size(); ++i) reader.readKnown(texts[i], terms, rows);
  dampCounts(rows);
  scaleRows(rows, scales);
  return rows;
}

double SpamModel::logOddsOf(const Sparse& rows, Index row) const {
  return bias() + rows.rowDot(row, weights.data());
}

Vector SpamModel::decisionFunction(const Texts& texts) const {
  const Sparse rows = rowsOf(texts);
  Vector logOdds(rows.rows());
  for (Index i = 0; i < rows.rows(); ++i) logOdds[i] = logOddsOf(rows, i);
  return logOdds;
}

Matrix SpamModel::predictProba(const Texts& texts) const {
  Matrix scores = Matrix::Zero(texts.size(), 2);
  scores.col(spamClass) = decisionFunction(texts);
  return softmaxRows(std::move(scores));
}

Labels SpamModel::predict(const Texts& texts) const {
  return {classes, argmaxRows(predictProba(texts))};
}

void SpamModel::partialFit(const Texts& texts, const Labels& labels) {
  requireLabelForEach(texts.size(), labels);
  const Integers codes = labels.codesIn(classes);
  FeatureReader reader(options.useCues);
  Sparse rows;
  for (Index i = 0; i < texts.size(); ++i) {
    if (codes[i] < 0) {
      fail(ErrorCode::BadInput, "labels has ", quote(labels[i]), " at row ", i,
           ". This filter's labels are ", quote(classes[0]), " and ", quote(classes[1]), ".");
    }
    reader.readAll(texts[i], terms, rows);
  }
  weights.conservativeResizeLike(Vector::Zero(terms.size()));
  tally.widen(terms.size());
  for (Index i = 0; i < rows.rows(); ++i) tally.add(rows, i, codes[i] == spamClass);
  scales = featureScales(tally, terms);
  dampCounts(rows);
  scaleRows(rows, scales);
  for (Index i = 0; i < rows.rows(); ++i) learn(rows, i, codes[i] == spamClass);
}

// A passive-aggressive step (Crammer et al., 2006): the least change to the weights that puts the
// message firmly in its class. The row has length 1, so the step is just the shortfall.
void SpamModel::learn(const Sparse& rows, Index row, bool isSpam) {
  const double sign = isSpam ? 1 : -1;
  // The target leans as the bias does, or marking would wear the cost of a false alarm away.
  const double target = std::max(markedLogOdds - sign * std::log(options.falseAlarmCost), 1.0);
  const double shortfall = target - sign * logOddsOf(rows, row);
  if (shortfall > 0) rows.addRowTo(row, sign * shortfall, weights.data());
}

void registerSpamFilter(Registry& registry) {
  addClassifier<SpamTrainer, Texts>(registry, "SpamFilter",
                                    "Learns to tell spam from other messages, and says why.",
                                    "texts", "labels")
      .query("decisionFunction", &SpamModel::decisionFunction, {"texts"},
             "The log-odds that each message is spam.")
      .query("explain", &SpamModel::explain, {"text"},
             "How each word and cue of a message pulls it towards spam or away.")
      .query("tellingWords", &SpamModel::tellingWords, {"options"},
             "The words with the largest weights, on each side.")
      .update("partialFit", &SpamModel::partialFit, {"texts", "labels"},
              "Learns from more messages at once, without retraining.");
}

}  // namespace occam
