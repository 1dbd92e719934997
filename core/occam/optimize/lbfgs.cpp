#include "occam/optimize/lbfgs.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace occam {

Lbfgs::Lbfgs(Vector start, int memory) : here_{std::move(start)}, memory_(memory) {}

void Lbfgs::restart(Objective& objective) {
  moves_.clear();
  here_.evaluate(objective);
}

bool Lbfgs::step(Objective& objective, const LineSearch& search) {
  if (here_.gradient.size() == 0) restart(objective);
  chooseDirection(objective);
  while (!search.run(objective, here_, direction_, next_)) {
    if (moves_.empty()) return false;
    moves_.clear();
    chooseDirection(objective);
  }
  rememberMove();
  std::swap(here_, next_);
  return true;
}

// Nocedal's two-loop recursion.
void Lbfgs::chooseDirection(const Objective& objective) {
  direction_ = -here_.gradient;
  for (Move& move : std::views::reverse(moves_)) {
    move.share = move.ofTheta.dot(direction_) / move.curvature;
    direction_ -= move.share * move.ofGradient;
  }
  objective.precondition(direction_);
  if (!moves_.empty()) {
    const Move& latest = moves_.back();
    Vector& predicted = next_.theta;
    predicted = latest.ofGradient;
    objective.precondition(predicted);
    direction_ *= latest.curvature / predicted.dot(latest.ofGradient);
  }
  for (const Move& move : moves_) {
    direction_ += (move.share - move.ofGradient.dot(direction_) / move.curvature) * move.ofTheta;
  }
  expectedGain_ = -0.5 * here_.gradient.dot(direction_);
}

void Lbfgs::rememberMove() {
  const double curvature = (next_.theta - here_.theta).dot(next_.gradient - here_.gradient);
  if (memory_ == 0 || !(curvature > 0)) return;
  if (std::ssize(moves_) < memory_) {
    moves_.emplace_back();
  } else {
    std::ranges::rotate(moves_, moves_.begin() + 1);
  }
  Move& move = moves_.back();
  move.ofTheta = next_.theta - here_.theta;
  move.ofGradient = next_.gradient - here_.gradient;
  move.curvature = curvature;
}

}  // namespace occam
