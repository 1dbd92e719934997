#include "occam/metrics/classification.h"

#include <algorithm>
#include <iterator>

#include "occam/base/limits.h"
#include "occam/contract/scores.h"
#include "occam/data/label_kinds.h"

namespace occam {
namespace {

// The place of a label, taking true and false for 1 and 0 where the kinds differ.
int findAlike(const Classes& classes, const Label& label) {
  const int place = findLabel(classes, label);
  if (place >= 0) return place;
  if (const auto* flag = std::get_if<bool>(&label)) return findLabel(classes, *flag ? 1.0 : 0.0);
  const auto* number = std::get_if<double>(&label);
  return number && (*number == 0 || *number == 1) ? findLabel(classes, *number == 1) : -1;
}

// Truth and predictions, coded by one list of classes.
struct Outcomes {
  Classes classes;
  Integers truth;
  Integers predicted;

  Outcomes(Labels actual, Labels guessed) {
    requirePaired(actual.size(), guessed.size());
    reconcileKinds(actual.classes, guessed.classes);
    std::ranges::set_union(actual.classes, guessed.classes, std::back_inserter(classes));
    truth = actual.codesIn(classes);
    predicted = guessed.codesIn(classes);
  }

  // The place of each chosen class, or -1 for one that does not occur.
  std::vector<int> placesOf(const std::optional<Classes>& chosen) const {
    if (chosen && chosen->empty()) fail(ErrorCode::BadOption, "labels must name at least 1 class.");
    std::vector<int> places;
    std::vector<bool> isTaken(classes.size());
    for (const Label& label : chosen ? *chosen : classes) {
      const int place = places.emplace_back(findAlike(classes, label));
      if (place < 0) continue;
      if (isTaken[place]) fail(ErrorCode::BadOption, "labels has ", quote(label), " twice.");
      isTaken[place] = true;
    }
    return places;
  }
};

struct Tally {
  double hits = 0;
  double actual = 0;
  double predicted = 0;

  // One formula gives all three: the share is 0 for precision, 1 for recall and ½ for F1.
  double score(double recallShare, double zeroDivision = 0) const {
    const double chances = recallShare * actual + (1 - recallShare) * predicted;
    return chances > 0 ? hits / chances : zeroDivision;
  }
};
constexpr double asPrecision = 0;
constexpr double asRecall = 1;
constexpr double asF1 = 0.5;

std::vector<Tally> tally(const Outcomes& outcomes, const std::vector<int>& places) {
  std::vector<Tally> all(outcomes.classes.size());
  for (Index i = 0; i < outcomes.truth.size(); ++i) {
    all[outcomes.truth[i]].hits += outcomes.truth[i] == outcomes.predicted[i];
    all[outcomes.truth[i]].actual += 1;
    all[outcomes.predicted[i]].predicted += 1;
  }
  std::vector<Tally> chosen(places.size());
  for (size_t k = 0; k < places.size(); ++k) {
    if (places[k] >= 0) chosen[k] = all[places[k]];
  }
  return chosen;
}

double averageScore(const Outcomes& outcomes, const AveragingOptions& options, double recallShare) {
  const bool isBinary = options.average == Average::Binary;
  if (isBinary && outcomes.classes.size() > 2) {
    fail(ErrorCode::BadOption, "average is 'binary', but there are ", outcomes.classes.size(),
         " classes. Choose 'macro', 'micro' or 'weighted'.");
  }
  const std::vector<int> places =
      isBinary ? std::vector{findPositive(outcomes.classes, options.posLabel)}
               : outcomes.placesOf(options.labels);
  Tally pooled;
  double sum = 0;
  double weights = 0;
  for (const Tally& one : tally(outcomes, places)) {
    pooled = {pooled.hits + one.hits, pooled.actual + one.actual, pooled.predicted + one.predicted};
    const double weight = options.average == Average::Weighted ? one.actual : 1;
    sum += weight * one.score(recallShare, options.zeroDivision);
    weights += weight;
  }
  const bool isPooled = options.average == Average::Micro || weights == 0;
  return isPooled ? pooled.score(recallShare, options.zeroDivision) : sum / weights;
}

Matrix asShares(Matrix counts, ShareOf whole) {
  const double all = counts.sum();
  for (Index k = 0; k < counts.rows(); ++k) {
    if (whole == ShareOf::Predicted) {
      counts.col(k) /= std::max(counts.col(k).sum(), 1.0);
    } else {
      counts.row(k) /= std::max(whole == ShareOf::All ? all : counts.row(k).sum(), 1.0);
    }
  }
  return counts;
}

}  // namespace

int findPositive(const Classes& classes, const std::optional<Label>& posLabel) {
  if (posLabel) {
    const int place = findAlike(classes, *posLabel);
    if (place >= 0 || classes.size() < 2) return place;
    fail(ErrorCode::BadOption, "posLabel is ", quote(*posLabel), ", but the labels are ",
         quote(classes[0]), " and ", quote(classes[1]), ".");
  }
  for (const Label& usual : {Label(true), Label(std::string("spam"))}) {
    if (const int place = findAlike(classes, usual); place >= 0) return place;
  }
  for (const Label& negative : {Label(false), Label(-1.0), Label(std::string("ham"))}) {
    if (classes.size() == 1 && findAlike(classes, negative) == 0) return -1;
  }
  return static_cast<int>(classes.size()) - 1;
}

double accuracyScore(const Labels& truth, const Labels& predicted) {
  return recallScore(truth, predicted, {Average::Micro});
}

double balancedAccuracyScore(const Labels& truth, const Labels& predicted) {
  return recallScore(truth, predicted, {.average = Average::Macro, .labels = truth.classes});
}

double precisionScore(const Labels& truth, const Labels& predicted,
                      const AveragingOptions& options) {
  return averageScore({truth, predicted}, options, asPrecision);
}

double recallScore(const Labels& truth, const Labels& predicted, const AveragingOptions& options) {
  return averageScore({truth, predicted}, options, asRecall);
}

double f1Score(const Labels& truth, const Labels& predicted, const AveragingOptions& options) {
  return averageScore({truth, predicted}, options, asF1);
}

ClassScores precisionRecallFscoreSupport(const Labels& truth, const Labels& predicted,
                                         const LabelOrderOptions& options) {
  const Outcomes outcomes(truth, predicted);
  const std::vector<Tally> tallies = tally(outcomes, outcomes.placesOf(options.labels));
  const Vector zeros = Vector::Zero(std::ssize(tallies));
  ClassScores scores{options.labels.value_or(outcomes.classes), zeros, zeros, zeros, zeros};
  for (Index k = 0; k < zeros.size(); ++k) {
    scores.precision[k] = tallies[k].score(asPrecision);
    scores.recall[k] = tallies[k].score(asRecall);
    scores.fscore[k] = tallies[k].score(asF1);
    scores.support[k] = tallies[k].actual;
  }
  return scores;
}

Matrix confusionMatrix(const Labels& truth, const Labels& predicted,
                       const ConfusionOptions& options) {
  const Outcomes outcomes(truth, predicted);
  const std::vector<int> places = outcomes.placesOf(options.labels);
  const Index count = std::ssize(places);
  requireRoomFor("The confusion matrix", count, count);
  std::vector<Index> lineOf(outcomes.classes.size(), -1);
  for (Index k = 0; k < count; ++k) {
    if (places[k] >= 0) lineOf[places[k]] = k;
  }
  Matrix counts = Matrix::Zero(count, count);
  for (Index i = 0; i < truth.size(); ++i) {
    const Index row = lineOf[outcomes.truth[i]];
    const Index column = lineOf[outcomes.predicted[i]];
    if (row >= 0 && column >= 0) counts(row, column) += 1;
  }
  return options.normalize ? asShares(std::move(counts), *options.normalize) : counts;
}

}  // namespace occam
