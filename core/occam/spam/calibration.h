#pragma once

#include <vector>

namespace occam {

// The score of a message by a classifier that did not train on it.
struct HeldOutScore {
  double score;
  // +1 for spam, -1 for ham.
  double sign;
};

// log-odds = slope × score + offset.
struct Calibration {
  double slope;
  double offset;
};

// Platt scaling: a logistic curve through held-out scores. The slope is always positive. Given few
// scores, it stays near `usualSlope` and the offset stays near 0.
Calibration calibrate(const std::vector<HeldOutScore>& heldOut, double usualSlope);

}  // namespace occam
