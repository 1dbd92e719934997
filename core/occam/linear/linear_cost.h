#pragma once

#include <memory>

#include "occam/linear/design_matrix.h"
#include "occam/linear/loss.h"
#include "occam/optimize/objective.h"

namespace occam {

struct Penalty {
  // On ½ Σ θⱼ², j ≥ 1: the course's λ.
  double l2 = 0;
  // On Σ |θⱼ|, j ≥ 1.
  double l1 = 0;
  // On ½ θ₀². Only LinearSVC has it.
  double intercept = 0;
  // Forbids θⱼ < 0, j ≥ 1.
  bool isPositive = false;

  // Whether it has no corner at θⱼ = 0.
  bool isSmooth() const { return l1 == 0 && !isPositive; }
  bool operator==(const Penalty&) const = default;
};

// J(θ) = (1/m) [Σ loss(θᵀx, y) + penalty]. θ is the design's table of parameters, row by row.
class LinearCost : public Objective {
 public:
  LinearCost(std::shared_ptr<const DesignMatrix> design, Loss ofLoss, Penalty ofPenalty,
             bool hasIntercept);

  double evaluate(const Vector& theta, Vector& gradient) override;
  // The same gradient, as estimated from a few examples.
  void estimateGradient(const Vector& theta, const int* examples, Index count, Vector& gradient);

  // Between this θ and the user's: a row for each output, θ₀ first, for unshifted examples.
  Matrix toUserTheta(const Vector& theta) const;
  Vector fromUserTheta(const Matrix& userTheta) const;

  // A copy that keeps the bends, and describes the same examples by other columns.
  LinearCost over(std::shared_ptr<const DesignMatrix> design) const;

  const DesignMatrix& design() const { return *design_; }
  bool hasIntercept() const { return hasIntercept_; }
  Index size() const { return (design_->cols() + 1) * loss.outputs; }
  // Each example's second derivatives at the θ last evaluated, as Loss::apply writes them.
  const Matrix& bends() const { return bends_; }

  Loss loss;
  Penalty penalty;

 private:
  double addLoss(const Vector& theta, Index first, Index count, Vector& gradient);
  double addPenalty(const Vector& theta, double examplesSeen, Vector& gradient) const;

  std::shared_ptr<const DesignMatrix> design_;
  bool hasIntercept_;
  Matrix scores_;
  Matrix bends_;
};

}  // namespace occam
