#pragma once

#include <memory>
#include <vector>

#include "occam/linear/method.h"

namespace occam {

// Minimises one linear cost or, for one-vs-all, one for each class, side by side.
class LinearSolver {
 public:
  using MakeMethod = std::unique_ptr<Method> (*)(LinearCost&, Vector, const MethodSettings&);

  LinearSolver() = default;
  // Starts from zero, or from a θ as the user gives it.
  explicit LinearSolver(std::vector<LinearCost> costs, const std::optional<Vector>& start = {},
                        MakeMethod make = &makeMethod);

  // One iteration on each cost. The penalty and settings may differ from those of the last.
  Step step(const Penalty& penalty, const MethodSettings& settings, int maxIterations);

  // A row for each output, θ₀ first.
  Matrix theta() const;
  int iterations() const { return iterations_; }
  // The least of the costs.
  double lowestCost() const;

 private:
  struct Part {
    Vector start;
    std::unique_ptr<Method> method;
    Status status = Status::Running;
  };

  void restartMethods();
  Status statusOfAll(int maxIterations) const;

  std::vector<LinearCost> costs_;
  std::vector<Part> parts_;
  MakeMethod make_ = nullptr;
  MethodSettings settings_;
  int iterations_ = 0;
};

}  // namespace occam
