#pragma once

#include <vector>

#include "occam/base/eigen.h"

namespace occam {

// The SVM's dual over a few examples that are strictly between their limits, the rest held still.
struct FreeSet {
  static constexpr Index largest = 400;

  struct Member {
    double beta;
    double lower;
    double upper;
    double gradient;
  };

  explicit FreeSet(Index count) : kernel(count, count), members(count) {}

  // Heads for the maximum by Newton's method. Each member that meets a limit on the way stays
  // there, and the rest go on. Updates each beta, and never lowers the objective.
  void climb();

  Matrix kernel;
  std::vector<Member> members;
};

}  // namespace occam
