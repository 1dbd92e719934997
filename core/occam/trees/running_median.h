#pragma once

#include <queue>

namespace occam {

// The median of the values so far, and their total distance from it.
class RunningMedian {
 public:
  void add(double value, int copies);
  double median() const;
  double totalDistance() const;

 private:
  // The upper half is negated, so that each heap has its middlemost value on top. When the count
  // is odd, the lower half has the extra one.
  std::priority_queue<double> lower_;
  std::priority_queue<double> upper_;
  double upperMinusLower_ = 0;
};

}  // namespace occam
