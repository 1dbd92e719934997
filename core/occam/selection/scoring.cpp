#include "occam/selection/scoring.h"

#include <cmath>
#include <limits>
#include <utility>

#include "occam/contract/scores.h"
#include "occam/metrics/classification.h"
#include "occam/metrics/losses.h"
#include "occam/metrics/ranking.h"
#include "occam/selection/rows.h"

namespace occam {
namespace {

bool isForValues(Scoring scoring) { return scoring >= Scoring::R2; }
bool isForRanking(Scoring scoring) { return scoring >= Scoring::RocAuc && !isForValues(scoring); }

double scoreValues(const Vector& truth, const Vector& predicted, Scoring scoring) {
  if (scoring == Scoring::R2) return rSquared(truth, predicted);
  if (scoring == Scoring::NegMeanSquaredError) return -meanSquaredError(truth, predicted);
  if (scoring == Scoring::NegMeanAbsoluteError) return -meanAbsoluteError(truth, predicted);
  return -rootMeanSquaredError(truth, predicted);
}

// Chosen among the classes of all the data, so that it is the same in every fold.
std::optional<Label> positiveOf(const Classes& all) {
  const int place = all.size() == 2 ? findPositive(all) : -1;
  return place < 0 ? std::nullopt : std::optional(all[place]);
}

double scoreLabels(const Labels& truth, const Labels& predicted, const Classes& all,
                   Scoring scoring) {
  if (scoring == Scoring::Accuracy) return accuracyScore(truth, predicted);
  if (scoring == Scoring::BalancedAccuracy) return balancedAccuracyScore(truth, predicted);
  constexpr std::array metrics{&precisionScore, &recallScore, &f1Score};
  constexpr size_t averages = namesOf(Average{}).size();
  const auto place = static_cast<size_t>(scoring);
  const auto average = static_cast<Average>(place % averages);
  if (average == Average::Binary && all.size() > 2) {
    const char* name = namesOf(scoring)[place];
    fail(ErrorCode::BadOption, "scoring '", name, "' is for 2 classes, but y has ", all.size(),
         ". Use '", name, "_macro' or '", name, "_weighted'.");
  }
  return metrics[place / averages](truth, predicted, {average, positiveOf(all)});
}

// How strongly the model holds each example to be of each wanted class, even one it never saw.
Matrix confidences(const Part& model, Value X, const Classes& wanted, bool needsProbabilities) {
  const Classes known = model.call("predict", takeRows(X, Integers::Zero(1))).as<Labels>().classes;
  // Probabilities round to ties at 0 and 1, which a margin between two classes does not.
  const bool usesMargins = !needsProbabilities && model.algorithm->findMethod("decisionFunction") &&
                           (known.size() == 2 || !model.algorithm->findMethod("predictProba"));
  Value answer = model.call(usesMargins ? "decisionFunction" : "predictProba", std::move(X));
  const Matrix given = answer.get<Vector>() ? Matrix(answer.as<Vector>()) : answer.as<Matrix>();
  const bool isOneMargin = given.cols() == 1 && known.size() == 2;
  if (!isOneMargin && given.cols() != std::ssize(known)) {
    fail(ErrorCode::BadOption, "This scoring needs a decision value for each class.");
  }
  const double never = usesMargins ? std::numeric_limits<double>::lowest() : 0;
  Matrix columns(given.rows(), std::ssize(wanted));
  for (Index k = 0; k < columns.cols(); ++k) {
    const int place = findLabel(known, wanted[k]);
    const double sign = isOneMargin && place == 0 ? -1 : 1;
    for (Index i = 0; i < given.rows(); ++i) {
      columns(i, k) = place < 0 ? never : sign * given(i, isOneMargin ? 0 : place);
    }
  }
  return columns;
}

double scoreRanking(const Part& model, Value X, const Labels& truth, const Classes& all,
                    Scoring scoring) {
  if (scoring == Scoring::NegLogLoss) {
    return -logLoss(truth, confidences(model, std::move(X), all, true), {all});
  }
  if (scoring == Scoring::AveragePrecision && all.size() == 2) {
    // A fold of one class still needs the positive class's column.
    const std::optional<Label> positive = positiveOf(all);
    const Classes wanted = truth.classCount() == 2 ? all : Classes{positive.value_or(all[1])};
    return averagePrecisionScore(truth, confidences(model, std::move(X), wanted, false),
                                 {positive});
  }
  const Matrix scores = confidences(model, std::move(X), truth.classes, false);
  if (scoring == Scoring::AveragePrecision) return averagePrecisionScore(truth, scores);
  const bool isPaired = scoring == Scoring::RocAucOvo;
  return rocAucScore(truth, scores,
                     {.multiClass = isPaired ? ClassPairing::OneVsOne : ClassPairing::OneVsRest});
}

Classes allClassesOf(const Labels& y) {
  Labels each{y.classes, Integers(y.classCount())};
  for (int k = 0; k < y.classCount(); ++k) each.codes[k] = k;
  each.tidy();
  return each.classes;
}

double anyScoreOf(const Part& model, Value::List inputs, std::optional<Scoring> scoring) {
  const bool usesR2 = scoring ? *scoring == Scoring::R2 : model.algorithm->role == Role::Regressor;
  if (usesR2 && inputs[0].rowCount() == 1) {
    fail(ErrorCode::BadOption,
         "R² is not defined on a single example. Use fewer folds, or the scoring "
         "'neg_mean_squared_error'.");
  }
  if (!scoring) return model.call("score", std::move(inputs)).as<double>();
  Value& X = inputs[0];
  if (isForValues(*scoring)) {
    Value predicted = model.call("predict", std::move(X));
    return scoreValues(inputs[1].as<Vector>(), predicted.as<Vector>(), *scoring);
  }
  const Classes all = allClassesOf(inputs[1].as<Labels>());
  const Labels truth = Codec<Labels>::decode(inputs[1]);
  if (isForRanking(*scoring)) return scoreRanking(model, std::move(X), truth, all, *scoring);
  Value predicted = model.call("predict", std::move(X));
  return scoreLabels(truth, Codec<Labels>::decode(predicted), all, *scoring);
}

}  // namespace

void requireScorable(const Algorithm& algorithm, std::optional<Scoring> scoring) {
  if (!scoring) {
    if (algorithm.findMethod("score") && algorithm.role != Role::Recommender &&
        algorithm.role != Role::Agent)
      return;
    fail(ErrorCode::BadOption, algorithm.name, " has no score on rows of examples to compare.");
  }
  const char* name = namesOf(*scoring)[static_cast<size_t>(*scoring)];
  const Role role = isForValues(*scoring) ? Role::Regressor : Role::Classifier;
  if (algorithm.role != role) {
    fail(ErrorCode::BadOption, "scoring '", name, "' is for a ",
         namesOf(role)[static_cast<size_t>(role)], ", which ", algorithm.name, " is not.");
  }
  if (!isForRanking(*scoring) || algorithm.findMethod("predictProba")) return;
  if (*scoring != Scoring::NegLogLoss && algorithm.findMethod("decisionFunction")) return;
  fail(ErrorCode::BadOption, "scoring '", name, "' needs predictProba, which ", algorithm.name,
       " lacks.");
}

double scoreOf(const Part& model, Value::List inputs, std::optional<Scoring> scoring) {
  const double score = anyScoreOf(model, std::move(inputs), scoring);
  if (std::isfinite(score)) return score;
  fail(ErrorCode::Overflow, "The score is ", score, ". Rescale the data and try again.");
}

Spread spreadOf(const Vector& scores) {
  const double mean = scores.mean();
  return {mean, std::sqrt((scores.array() - mean).square().mean())};
}

}  // namespace occam
