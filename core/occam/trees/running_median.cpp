#include "occam/trees/running_median.h"

namespace occam {

void RunningMedian::add(double value, int copies) {
  for (int copy = 0; copy < copies; ++copy) {
    // The value enters the half that must not grow, which hands its middlemost to the other.
    const bool isEven = lower_.size() == upper_.size();
    auto& entered = isEven ? upper_ : lower_;
    auto& growing = isEven ? lower_ : upper_;
    const double stored = isEven ? -value : value;
    entered.push(stored);
    const double handed = entered.top();
    entered.pop();
    growing.push(-handed);
    upperMinusLower_ += 2 * handed - stored;
  }
}

double RunningMedian::median() const {
  return lower_.size() == upper_.size() ? (lower_.top() - upper_.top()) / 2 : lower_.top();
}

double RunningMedian::totalDistance() const {
  return upperMinusLower_ + (lower_.size() == upper_.size() ? 0 : lower_.top());
}

}  // namespace occam
