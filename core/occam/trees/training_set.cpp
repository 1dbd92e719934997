#include "occam/trees/training_set.h"

#include <cmath>

namespace occam {
namespace {

Criterion criterionOf(ValueCriterion criterion) {
  if (criterion == ValueCriterion::SquaredError) return Criterion::SquaredError;
  return criterion == ValueCriterion::Poisson ? Criterion::Poisson : Criterion::AbsoluteError;
}

void requireCounts(const Vector& y) {
  for (Index i = 0; i < y.size(); ++i) {
    if (y[i] >= 0) continue;
    fail(ErrorCode::BadInput, "y has ", y[i], " at row ", i,
         ". The criterion 'poisson' takes counts, which cannot be negative.");
  }
}

}  // namespace

TrainingSet::TrainingSet(const ClassifierTreeOptions& options, const Matrix& X, Labels y)
    : columns(X),
      criterion(options.criterion == ClassCriterion::Gini ? Criterion::Gini : Criterion::Entropy),
      weights(weighExamples(options.classWeight, y)),
      labels(std::move(y)) {}

TrainingSet::TrainingSet(const RegressorTreeOptions& options, const Matrix& X, const Vector& y)
    : columns(X),
      criterion(criterionOf(options.criterion)),
      weights(Vector::Ones(y.size())),
      targets(y) {
  if (criterion == Criterion::Poisson) requireCounts(y);
  std::frexp(y.cwiseAbs().maxCoeff(), &exponent);
  for (double& target : targets) target = std::ldexp(target, -exponent);
}

double TrainingSet::unscaleTarget(double target) const { return std::ldexp(target, exponent); }

double TrainingSet::unscaleImpurity(double impurity) const {
  return std::ldexp(impurity, criterion == Criterion::SquaredError ? 2 * exponent : exponent);
}

}  // namespace occam
