#pragma once

#include <vector>

#include "occam/optimize/line_search.h"

namespace occam {

// Limited-memory BFGS: gradient descent, corrected by the curvature seen in the last few moves.
// With no memory, and the inverse Hessian as the objective's preconditioner, it is Newton's method.
// The caller decides when to stop. The objective is passed to each step, so that both can be moved.
class Lbfgs {
 public:
  Lbfgs() = default;
  explicit Lbfgs(Vector start, int memory = 10);

  // One move downhill. False, with θ unchanged, when no lower point can be found.
  bool step(Objective& objective, const LineSearch& search = {});
  // Drops the remembered moves, as suits a preconditioner that has just become exact.
  void forget() { moves_.clear(); }
  // Drops the remembered moves and evaluates afresh, as is needed after the objective has changed.
  void restart(Objective& objective);

  const Vector& theta() const { return here_.theta; }
  // These are known after a step or a restart.
  const Iterate& here() const { return here_; }
  const Vector& gradient() const { return here_.gradient; }
  double cost() const { return here_.cost; }
  // How far above its minimum the cost seemed to be, before the last step.
  double expectedGain() const { return expectedGain_; }

 private:
  struct Move {
    Vector ofTheta;
    Vector ofGradient;
    double curvature = 0;
    double share = 0;
  };

  void chooseDirection(const Objective& objective);
  void rememberMove();

  Iterate here_;
  Iterate next_;
  Vector direction_;
  // Oldest first.
  std::vector<Move> moves_;
  int memory_ = 0;
  double expectedGain_ = 0;
};

}  // namespace occam
