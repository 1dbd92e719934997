#pragma once

#include <optional>

#include "occam/contract/codec.h"
#include "occam/data/labels.h"

// Mean errors, of which less is better.

namespace occam {

struct LogLossOptions {
  std::optional<Classes> labels;

  void declare(OptionList& option) {
    option("labels", labels,
           "The class of each column, such as a model's `classes`. By default those of yTrue, "
           "sorted.");
  }
};

double meanSquaredError(const Vector& truth, const Vector& predicted);
double rootMeanSquaredError(const Vector& truth, const Vector& predicted);
double meanAbsoluteError(const Vector& truth, const Vector& predicted);

// Takes a column for each class, or for two classes the probability of the second alone.
double logLoss(const Labels& truth, const Matrix& probabilities,
               const LogLossOptions& options = {});

}  // namespace occam
