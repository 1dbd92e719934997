#include "occam/spam/scorers.h"

#include "occam/bayes/multinomial_nb.h"
#include "occam/margins/linear_svc_dual.h"

namespace occam {
namespace {

constexpr double svmCost = 3;
constexpr double svmTolerance = 0.1;
// Rows have length 1, so their entries are far smaller than counts.
constexpr double bayesSmoothing = 0.003;

Sparse pickRows(const Sparse& rows, const std::vector<int>& chosen) {
  Sparse picked{rows.cols};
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
  for (const int row : training) costs[row] = svmCost;
  DualCoordinateDescent svm(rows, signs, costs, {.tolerance = svmTolerance, .seed = seed});
  const bool hasConverged = svm.solve();
  return {svm.weights(), svm.intercept(), hasConverged};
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
  return fitBayes(pickRows(rows, training), pickLabels(signs, training));
}

double usualSlope(SpamClassifier classifier) {
  constexpr std::array slopes{6.0, 1.5, 0.5};
  return slopes[static_cast<size_t>(classifier)];
}

}  // namespace occam
