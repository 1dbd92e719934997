#include "occam/spam/scorers.h"

#include "occam/bayes/multinomial_nb.h"
#include "occam/linear/logistic_regression.h"
#include "occam/margins/linear_svc_dual.h"

namespace occam {
namespace {

// Ham costs more, so that the boundary keeps its distance from good mail.
constexpr double spamCost = 3;
constexpr double hamCost = 9;
constexpr double svmTolerance = 0.1;
constexpr double logisticCost = 100;
// Rows have length 1, so their entries are far smaller than counts.
constexpr double bayesSmoothing = 0.003;

Sparse pickRows(const Sparse& rows, const std::vector<int>& chosen) {
  Sparse picked{rows.cols};
  picked.indices.reserve(rows.indices.size());
  picked.data.reserve(rows.data.size());
  for (const int row : chosen) {
    rows.forEachIn(row, [&](int column, double value) { picked.add(column, value); });
    picked.endRow();
  }
  return picked;
}

Labels pickLabels(const Vector& signs, const std::vector<int>& chosen) {
  Labels picked{{false, true}, Integers(chosen.size())};
  for (Index i = 0; i < picked.size(); ++i) picked.codes[i] = signs[chosen[i]] > 0;
  return picked;
}

LinearScorer fitSvm(const Sparse& rows, const Vector& signs, const std::vector<int>& training,
                    Seed seed) {
  Vector costs = Vector::Zero(rows.rows());
  for (const int row : training) costs[row] = signs[row] > 0 ? spamCost : hamCost;
  // No intercept, or a message that merely lacks the marks of good mail would be called spam.
  DualCoordinateDescent svm(rows, signs, costs,
                            {.tolerance = svmTolerance, .interceptScaling = 0, .seed = seed});
  const bool hasConverged = svm.solve();
  return {svm.weights(), svm.intercept(), hasConverged};
}

LinearScorer fitLogistic(Sparse rows, const Labels& y) {
  LogisticRegressionOptions options;
  options.C = logisticCost;
  LogisticRegressionTrainer trainer(options, std::move(rows), y);
  Status status = Status::Running;
  while (status == Status::Running) status = trainer.step().status;
  const LogisticRegressionModel logistic = trainer.model();
  return {logistic.coef.row(0), logistic.intercept[0], status == Status::Converged};
}

LinearScorer fitBayes(Sparse rows, Labels y) {
  const auto bayes =
      fit(MultinomialNbTrainer({.alpha = bayesSmoothing}, std::move(rows), std::move(y)));
  return {bayes.logLikelihood.row(1) - bayes.logLikelihood.row(0),
          bayes.logPrior[1] - bayes.logPrior[0]};
}

}  // namespace

LinearScorer fitScorer(SpamClassifier classifier, const Sparse& rows, const Vector& signs,
                       const std::vector<int>& training, Seed seed) {
  if (classifier == SpamClassifier::Svm) return fitSvm(rows, signs, training, seed);
  Sparse X = pickRows(rows, training);
  Labels y = pickLabels(signs, training);
  // Messages with no features at all leave nothing to learn.
  if (X.cols == 0) return {};
  if (classifier == SpamClassifier::Logistic) return fitLogistic(std::move(X), y);
  return fitBayes(std::move(X), std::move(y));
}

double usualSlope(SpamClassifier classifier) {
  constexpr std::array slopes{6.0, 1.5, 0.5};
  return slopes[static_cast<size_t>(classifier)];
}

}  // namespace occam
