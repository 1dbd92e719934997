#pragma once

#include <array>
#include <optional>

#include "occam/contract/part.h"

namespace occam {

// Higher is always better, so errors are negated. The names are scikit-learn's.
// clang-format off
enum class Scoring {
  Precision, PrecisionMacro, PrecisionMicro, PrecisionWeighted,
  Recall, RecallMacro, RecallMicro, RecallWeighted,
  F1, F1Macro, F1Micro, F1Weighted,
  Accuracy, BalancedAccuracy,
  RocAuc, RocAucOvr, RocAucOvo, AveragePrecision, NegLogLoss,
  R2, NegMeanSquaredError, NegRootMeanSquaredError, NegMeanAbsoluteError,
};
constexpr auto namesOf(Scoring) {
  return std::array{
    "precision", "precision_macro", "precision_micro", "precision_weighted",
    "recall", "recall_macro", "recall_micro", "recall_weighted",
    "f1", "f1_macro", "f1_micro", "f1_weighted",
    "accuracy", "balanced_accuracy",
    "roc_auc", "roc_auc_ovr", "roc_auc_ovo", "average_precision", "neg_log_loss",
    "r2", "neg_mean_squared_error", "neg_root_mean_squared_error", "neg_mean_absolute_error"};
}
// clang-format on

// Refuses, before anything is fitted, a scoring that the algorithm cannot be given.
void requireScorable(const Algorithm& algorithm, std::optional<Scoring> scoring);

// Scores a model on X and y. With no scoring, its own `score` does.
double scoreOf(const Part& model, Value::List inputs, std::optional<Scoring> scoring);

// The mean and standard deviation of some scores.
struct Spread {
  double mean;
  double deviation;
};
Spread spreadOf(const Vector& scores);

}  // namespace occam
