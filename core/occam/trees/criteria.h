#pragma once

#include <cmath>
#include <limits>
#include <span>
#include <vector>

#include "occam/trees/node_sample.h"

// A criterion follows a threshold as it sweeps down through a node. All examples start on the left,
// and moveRight() takes them across. gain() is then the fall in weight × impurity from splitting
// there. Both take constant time, however many classes there are.

namespace occam {

// For a split that a criterion does not allow.
inline constexpr double noGain = -std::numeric_limits<double>::infinity();

// The weight of each class on the right. `buffer` saves an allocation for each sweep.
inline double* startFromZero(std::vector<double>& buffer, const NodeSample& node) {
  buffer.assign(node.totals.size(), 0);
  return buffer.data();
}

// Weight × Gini impurity = w − Σ wₖ² / w.
class Gini {
 public:
  Gini(const NodeSample& node, std::vector<double>& buffer)
      : totals_(node.totals.data()), right_(startFromZero(buffer, node)) {
    for (const double total : node.totals) leftSquares_ += total * total;
    unsplit_ = leftSquares_ / node.weight;
  }
  void moveRight(int slot, double amount) {
    const double right = right_[slot];
    rightSquares_ += amount * (2 * right + amount);
    leftSquares_ -= amount * (2 * (totals_[slot] - right) - amount);
    right_[slot] = right + amount;
  }
  double gain(double right, double left) const {
    return (rightSquares_ * left + leftSquares_ * right) / (right * left) - unsplit_;
  }

 private:
  const double* totals_;
  double* right_;
  double rightSquares_ = 0;
  double leftSquares_ = 0;
  double unsplit_ = 0;
};

// x log₂ x, from a table for the small whole numbers that most weights are.
double timesLog2(double x);

// Weight × entropy = w log w − Σ wₖ log wₖ.
class Entropy {
 public:
  Entropy(const NodeSample& node, std::vector<double>& buffer)
      : totals_(node.totals.data()),
        right_(startFromZero(buffer, node)),
        sum_(timesLog2(node.weight)) {}
  void moveRight(int slot, double amount) {
    const auto termsOf = [total = totals_[slot]](double right) {
      return timesLog2(right) + timesLog2(total - right);
    };
    sum_ += termsOf(right_[slot] + amount) - termsOf(right_[slot]);
    right_[slot] += amount;
  }
  double gain(double right, double left) const { return sum_ - timesLog2(right) - timesLog2(left); }

 private:
  const double* totals_;
  double* right_;
  double sum_;
};

// The sum of the targets on each side.
class TargetSums {
 public:
  TargetSums(const NodeSample& node, std::vector<double>& /*buffer*/) : total_(node.totals[0]) {}
  void moveRight(int /*slot*/, double amount) { right_ += amount; }

 protected:
  double total_;
  double right_ = 0;
};

// The squared error falls by wₗ wᵣ / w × (the difference of the two means)².
struct SquaredError : TargetSums {
  using TargetSums::TargetSums;

  double gain(double right, double left) const {
    const double contrast = right_ * left - (total_ - right_) * right;
    return contrast * contrast / (right * left * (right + left));
  }
};

// Half the Poisson deviance. Neither side may predict 0, under which any count is impossible.
struct Poisson : TargetSums {
  using TargetSums::TargetSums;

  double gain(double right, double left) const {
    const double leftSum = total_ - right_;
    if (right_ <= 0 || leftSum <= 1e-12 * total_) return noGain;
    const double mean = total_ / (right + left);
    return right_ * std::log(right_ / right / mean) + leftSum * std::log(leftSum / left / mean);
  }
};

// The distance from the median. No sum gives that, so it needs the order of the sweep beforehand.
class AbsoluteError {
 public:
  AbsoluteError(const NodeSample& node, std::span<const int> order);
  void moveRight(int /*slot*/, double /*amount*/) { ++moved_; }
  double gain(double /*right*/, double /*left*/) const { return errors_[0] - errors_[moved_]; }

 private:
  // With each number of examples on the right.
  std::vector<double> errors_;
  size_t moved_ = 0;
};

}  // namespace occam
