#pragma once

#include <variant>

#include "occam/contract/step.h"
#include "occam/data/features.h"
#include "occam/data/labels.h"

namespace occam {

// A score θᵀx for each class, or a single one for the second of two classes.
struct LinearClassifier {
  Classes classes;
  Matrix coef;
  Vector intercept;
  int nIter = 0;

  void declare(FieldList& field);
  void restore() const;
  // From a row for each score, θ₀ first.
  void setTheta(const Matrix& rows);

  Vector theta() const;
  Matrix scores(const Features& X) const;
  std::variant<Vector, Matrix> decisionFunction(const Features& X) const;
  Labels predict(const Features& X) const;
};

inline constexpr const char* decisionFunctionHelp =
    "θᵀx for each example: one number for two classes, above 0 for the second, or else a row.";

// The classes that get a score of their own start here: with two classes, only the second does.
inline int firstScoredClass(Index classCount) { return classCount == 2 ? 1 : 0; }
// +1 for the examples of one class, and −1 for the rest.
Vector signsFor(const Integers& codes, int positive);
// Refuses training data with one class, or with so many that the solver would not fit in memory.
void requireClassifiable(const Features& X, const Labels& y);

}  // namespace occam
