#include "occam/metrics/metrics.h"

#include "occam/contract/registry.h"
#include "occam/contract/scores.h"
#include "occam/metrics/classification.h"
#include "occam/metrics/losses.h"
#include "occam/metrics/rand_index.h"
#include "occam/metrics/ranking.h"

namespace occam {

void registerMetrics(Registry& registry) {
  const Names pair = {"yTrue", "yPred"};
  const Names labelled = {"yTrue", "yPred", "options"};
  const Names ranked = {"yTrue", "yScore", "options"};

  registry.function("accuracyScore", &accuracyScore, pair,
                    "The share of examples classified rightly.");
  registry.function("balancedAccuracyScore", &balancedAccuracyScore, pair,
                    "The mean of each true class's recall.");
  registry.function("precisionScore", &precisionScore, labelled,
                    "The share of predicted positives that are positive.");
  registry.function("recallScore", &recallScore, labelled,
                    "The share of positives that are found.");
  registry.function("f1Score", &f1Score, labelled, "The harmonic mean of precision and recall.");
  registry.function("precisionRecallFscoreSupport", &precisionRecallFscoreSupport, labelled,
                    "Precision, recall, F1 and size for each class.");
  registry.function("confusionMatrix", &confusionMatrix, labelled,
                    "Counts, with a row for each true class and a column for each predicted one.");

  registry.function("rocCurve", &rocCurve, ranked,
                    "The true and false positive rates at each threshold.");
  registry.function("rocAucScore", &rocAucScore, ranked,
                    "The chance that a positive outscores a negative. A tie counts as half.");
  registry.function("precisionRecallCurve", &precisionRecallCurve, ranked,
                    "Precision and recall at each threshold.");
  registry.function("averagePrecisionScore", &averagePrecisionScore, ranked,
                    "The mean of the precision at each positive's score.");
  registry.function("logLoss", &logLoss, {"yTrue", "yProba", "options"},
                    "The mean of −log of the probability given to the true class.");

  registry.function("r2Score", &rSquared, pair,
                    "R²: the share of the variance of y that is explained.");
  registry.function("meanSquaredError", &meanSquaredError, pair, "The mean of the squared errors.");
  registry.function("rootMeanSquaredError", &rootMeanSquaredError, pair,
                    "The square root of the mean squared error.");
  registry.function("meanAbsoluteError", &meanAbsoluteError, pair, "The mean size of the errors.");

  registry.function("adjustedRandScore", &adjustedRandScore, {"labelsTrue", "labelsPred"},
                    "How far two groupings agree: 1 if fully, and about 0 by chance.");
}

}  // namespace occam
