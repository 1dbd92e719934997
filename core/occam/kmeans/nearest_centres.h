#pragma once

#include <span>
#include <vector>

#include "occam/distance/sketch.h"

namespace occam {

// Follows each point's nearest centre as the centres move. Hamerly's bounds, which rest on the
// triangle inequality, show that most points stay where they are without measuring anything.
// The answers are exactly those of measuring everything; a tie goes to the first centre.
class NearestCentres {
 public:
  // X must outlive this.
  explicit NearestCentres(const Matrix& X);

  // Starts afresh, and gives each point's nearest centre.
  const Integers& find(const Matrix& centres);
  // The same, but quick if the centres are near those of the last call.
  const Integers& follow(const Matrix& centres);

 private:
  std::vector<int> pointsInDoubt(const Matrix& centres);
  void search(std::span<const int> points);
  void measureAll(std::span<const int> points);
  void screenThenMeasure(std::span<const int> points);
  void record(int point, int centre, double squaredUpper, double squaredLower);

  const Matrix& X_;
  Sketch sketch_;
  Matrix centres_;
  Integers nearest_;
  // A point is at most `upper` from its nearest centre, and at least `lower` from every other.
  Vector upper_;
  Vector lower_;
};

}  // namespace occam
