#include "occam/contract/scores.h"

#include "occam/base/error.h"
#include "occam/data/label_kinds.h"

namespace occam {

void requirePaired(Index truthCount, Index predictedCount) {
  if (truthCount == predictedCount && truthCount > 0) return;
  fail(ErrorCode::BadInput, "There are ", truthCount, " true values and ", predictedCount,
       " predictions. Give the same number of each, and at least one.");
}

double accuracy(const Labels& truth, const Labels& predicted) {
  requirePaired(truth.size(), predicted.size());
  Classes classes = truth.classes;
  Labels guessed = predicted;
  reconcileKinds(classes, guessed.classes);
  const Index right = (guessed.codesIn(classes).array() == truth.codes.array()).count();
  return static_cast<double>(right) / static_cast<double>(truth.size());
}

double rSquared(const Vector& truth, const Vector& predicted) {
  requirePaired(truth.size(), predicted.size());
  const double range = truth.maxCoeff() - truth.minCoeff();
  if (range == 0) return truth == predicted ? 1 : 0;
  // As shares of the range, so that neither the offset nor the unit costs any digits.
  const Vector shares = (truth.array() - truth[0]) / range;
  const double unexplained = ((truth - predicted) / range).squaredNorm();
  return 1 - unexplained / (shares.array() - shares.mean()).square().sum();
}

}  // namespace occam
