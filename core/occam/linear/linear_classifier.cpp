#include "occam/linear/linear_classifier.h"

#include "occam/base/limits.h"
#include "occam/base/probability.h"

namespace occam {

void LinearClassifier::declare(FieldList& field) {
  field("classes", classes, "The labels, sorted.");
  field("coef", coef, "The weights: a row for each class, or a single row for two classes.");
  field("intercept", intercept, "θ₀ for each row of `coef`.");
  field("nIter", nIter, "How many iterations were run.");
}

void LinearClassifier::restore() const {
  const Index count = std::ssize(classes);
  requireIntact(count >= 2 && areSortedAndDistinct(classes) && coef.cols() > 0 &&
                    coef.rows() == count - firstScoredClass(count) &&
                    intercept.size() == coef.rows(),
                "classes and coefficients");
}

void LinearClassifier::setTheta(const Matrix& rows) {
  intercept = rows.col(0);
  coef = rows.rightCols(rows.cols() - 1);
}

Vector LinearClassifier::theta() const {
  Vector flat(coef.size() + coef.rows());
  Eigen::Map<Matrix> rows(flat.data(), coef.rows(), coef.cols() + 1);
  rows.col(0) = intercept;
  rows.rightCols(coef.cols()) = coef;
  return flat;
}

Matrix LinearClassifier::scores(const Features& X) const {
  requireColumns(X.cols(), coef.cols());
  requireRoomFor("The table of scores", X.rows(), coef.rows());
  Matrix table = X.scores(coef);
  table.rowwise() += intercept.transpose();
  return table;
}

std::variant<Vector, Matrix> LinearClassifier::decisionFunction(const Features& X) const {
  if (coef.rows() == 1) return Vector(scores(X).col(0));
  return scores(X);
}

Labels LinearClassifier::predict(const Features& X) const {
  if (coef.rows() > 1) return {classes, argmaxRows(scores(X))};
  return {classes, (scores(X).col(0).array() > 0).cast<int>()};
}

Vector signsFor(const Integers& codes, int positive) {
  return codes.unaryExpr([=](int code) { return code == positive ? 1.0 : -1.0; });
}

void requireClassifiable(const Features& X, const Labels& y) {
  requireTwoClasses(y);
  const double outputs = y.classCount() - firstScoredClass(y.classCount());
  requireRoomFor("The solver's numbers for each example and class", 3.0 * X.rows(), outputs);
  requireRoomFor("The solver's numbers for each column and class", 28.0 * X.cols(), outputs);
}

}  // namespace occam
