#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "occam/data/labels.h"
#include "occam/margins/landmarks.h"
#include "occam/margins/svc_options.h"

namespace occam {

Kernel kernelOf(const SvcOptions& options, double gamma);
// Refuses strings for a kernel of numbers, and the reverse.
void requireSuitable(const Examples& X, KernelType kernel);

// Two classes, first < second. Pairs go in the order (0, 1), (0, 2), … (1, 2), …
struct ClassPair {
  int first = 0;
  int second = 1;
  int number = 0;

  bool isAmong(Index classCount) const { return second < classCount; }
  void advance(Index classCount) {
    ++number;
    if (++second == classCount) second = ++first + 1;
  }
};

// One machine f(x) = Σ β K(support vector, x) + b for each pair of classes. As in scikit-learn, a
// positive f means the second class if there are two, and the pair's first if there are more.
struct SvcModel {
  SvcOptions options;
  Classes classes;
  Integers support;
  Examples supportVectors;
  Integers nSupport;
  Matrix dualCoef;
  Vector intercept;
  std::optional<Matrix> coef;
  double fittedGamma = 0;
  Integers nIter;

  void declare(FieldList& field) {
    field("classes", classes, "The labels, sorted.");
    field("support", support, "Which training examples are support vectors, class by class.");
    field("supportVectors", supportVectors, "Those examples.");
    field("nSupport", nSupport, "How many support vectors each class has.");
    field("dualCoef", dualCoef, "yα of each support vector, a row for each class but its own.");
    field("intercept", intercept, "b, for each pair of classes.");
    field("coef", coef, "w, a row for each pair of classes. Null unless the kernel is linear.");
    field("fittedGamma", fittedGamma, "γ as a number.");
    field("nIter", nIter, "How many iterations each pair of classes took.");
  }
  void restore();

  Labels predict(const Examples& X) const;
  std::variant<Vector, Matrix> decisionFunction(const Examples& X) const;
  Matrix kernelValues(const Examples& A, const Examples& B) const;

  // Works out `coef` from the support vectors, for a solver that measured them from `origin`.
  void findWeights(const RowVector& origin);
  void layOutLandmarks();

 private:
  using Receiver = std::function<void(Index row, const Vector& pairValues)>;
  void requireComparable(const Examples& X) const;
  void forEachDecision(const Examples& X, const Receiver& receive) const;
  void sumOverSupport(const double* similarities, Vector& pairValues) const;
  void tally(const Vector& pairValues, bool withConfidence, Vector& scores) const;
  void findStarts();

  // Where each class's support vectors begin.
  Integers starts_;
  std::shared_ptr<const Landmarks> landmarks_;
};

}  // namespace occam
