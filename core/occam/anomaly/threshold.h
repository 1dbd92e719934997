#pragma once

#include "occam/contract/codec.h"

// Ways to choose log ε. An example is flagged when its log p(x) is below it.

namespace occam {

struct ThresholdChoice {
  double logEpsilon = 0;
  double f1 = 0;

  void declare(FieldList& field) {
    field("logEpsilon", logEpsilon, "The threshold on log p(x).");
    field("f1", f1, "Its F1 score on the validation set.");
  }
};

// The threshold with the best F1, and of those the one that flags fewest. Labels are 1 or true for
// an anomaly, and 0 or false otherwise. `logPeak` is the log density at the mean.
ThresholdChoice bestThreshold(const Vector& logDensities, const Labels& labels, double logPeak);

// The highest threshold that flags no more than this share.
double thresholdFlagging(double share, const Vector& logDensities);

}  // namespace occam
