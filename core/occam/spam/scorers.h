#pragma once

#include <array>
#include <vector>

#include "occam/base/random.h"
#include "occam/data/sparse.h"

namespace occam {

enum class SpamClassifier { Svm, Logistic, Bayes };
constexpr auto namesOf(SpamClassifier) { return std::array{"svm", "logistic", "bayes"}; }

// All three classifiers come to this: a score of w·x + b, positive for spam.
struct LinearScorer {
  Vector weights;
  double intercept = 0;
  bool hasConverged = true;
};

// Learns from the listed rows. `signs` has +1 for spam and -1 for ham, for every row.
LinearScorer fitScorer(SpamClassifier classifier, const Sparse& rows, const Vector& signs,
                       const std::vector<int>& training, Seed seed);

// The log-odds that one unit of a classifier's score is usually worth.
double usualSlope(SpamClassifier classifier);

}  // namespace occam
