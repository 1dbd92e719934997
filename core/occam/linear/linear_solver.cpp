#include "occam/linear/linear_solver.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "occam/linear/cost_queries.h"

namespace occam {

LinearSolver::LinearSolver(std::vector<LinearCost> costs, const std::optional<Vector>& start,
                           MakeMethod make)
    : costs_(std::move(costs)), parts_(costs_.size()), make_(make) {
  if (start) requireThetaFits(costs_, start->size(), "initialTheta", ErrorCode::BadOption);
  for (size_t k = 0; k < parts_.size(); ++k) {
    parts_[k].start =
        start ? shareOfTheta(costs_, k, start->data()) : Vector::Zero(costs_[k].size());
  }
}

void LinearSolver::restartMethods() {
  for (size_t k = 0; k < parts_.size(); ++k) {
    Part& part = parts_[k];
    MethodSettings settings = settings_;
    settings.seed += iterations_;
    Vector start = part.method ? part.method->theta() : part.start;
    part.method = make_(costs_[k], std::move(start), settings);
    part.status = Status::Running;
    if (std::isfinite(part.method->cost())) continue;
    fail(ErrorCode::Overflow, "The cost is too large for 64-bit arithmetic. Rescale the data.");
  }
}

Step LinearSolver::step(const Penalty& penalty, const MethodSettings& settings, int maxIterations) {
  if (iterations_ == 0 || penalty != costs_[0].penalty || settings != settings_) {
    for (LinearCost& cost : costs_) cost.penalty = penalty;
    settings_ = settings;
    restartMethods();
  }
  const char* phase = "start";
  double total = 0;
  for (Part& part : parts_) {
    if (part.status == Status::Running && maxIterations > 0) {
      part.status = part.method->step();
      phase = part.method->phase();
    }
    total += part.method->cost();
  }
  if (maxIterations == 0) return {phase, {{"cost", total}}, Status::IterationLimit};
  ++iterations_;
  return {phase, {{"cost", total}}, statusOfAll(maxIterations)};
}

Status LinearSolver::statusOfAll(int maxIterations) const {
  const bool isAtLimit = iterations_ >= maxIterations;
  Status status = Status::Converged;
  for (const Part& part : parts_) {
    if (part.status == Status::Diverged || (isAtLimit && part.method->isOvershooting())) {
      return Status::Diverged;
    }
    if (status != Status::Running && part.status != Status::Converged) status = part.status;
  }
  return status == Status::Running && isAtLimit ? Status::IterationLimit : status;
}

Matrix LinearSolver::theta() const {
  const Index outputs = costs_[0].loss.outputs;
  Matrix theta(outputs * std::ssize(costs_), costs_[0].design().cols() + 1);
  for (Index k = 0; k < std::ssize(costs_); ++k) {
    const Part& part = parts_[k];
    theta.middleRows(k * outputs, outputs) =
        costs_[k].toUserTheta(part.method ? part.method->theta() : part.start);
  }
  return theta;
}

double LinearSolver::lowestCost() const {
  double lowest = parts_[0].method->cost();
  for (const Part& part : parts_) lowest = std::min(lowest, part.method->cost());
  return lowest;
}

}  // namespace occam
