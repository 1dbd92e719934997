#include "occam/recommend/factor_descent.h"

#include <algorithm>
#include <cmath>

namespace occam {
namespace {

Slopes penaltySlopes(const Side& side) {
  return {side.values.array().rowwise() * side.penalty.array(),
          side.penalty.replicate(side.values.rows(), 1)};
}

// The gradient for a user's θ multiplies the error by the item's x, and that for x by θ.
void addRating(Slopes& slopes, Index row, double error, const double* other) {
  double* gradient = slopes.gradient.row(row).data();
  double* curvature = slopes.curvature.row(row).data();
  gradient[0] += error;
  curvature[0] += 1;
  for (Index j = 1; j < slopes.gradient.cols(); ++j) {
    gradient[j] += error * other[j];
    curvature[j] += other[j] * other[j];
  }
}

// The penalty keeps the factors whose singular value exceeds λ, so λ is set near the largest that
// the errors would have if they were pure noise.
double penaltyAgainstNoise(const Factorization& state, const Vector& errors) {
  const double count = errors.size();
  const double edge =
      std::sqrt(count / state.users.values.rows()) + std::sqrt(count / state.items.values.rows());
  return std::sqrt(std::max(state.noiseIn(errors), 1e-3)) * std::max(edge - 2, 0.5);
}

}  // namespace

FactorSlopes slopesOf(const Factorization& state, const Vector& errors) {
  FactorSlopes slopes{penaltySlopes(state.users), penaltySlopes(state.items)};
  const double* error = errors.data();
  for (Index user = 0; user < state.users.values.rows(); ++user) {
    state.users.ratings.forEachIn(user, [&](int item, double) {
      addRating(slopes.users, user, *error, state.items.values.row(item).data());
      addRating(slopes.items, item, *error, state.users.values.row(user).data());
      ++error;
    });
  }
  return slopes;
}

[[clang::minsize]] FactorDescent::FactorDescent(Settings settings, Factorization& state,
                                                Random& random)
    : settings_(settings) {
  for (Side* side : {&state.users, &state.items}) {
    side->factors() = 0.1 * std::sqrt(state.typicalRating) *
                      random.normal(side->values.rows(), side->factorCount());
  }
  errors_ = state.errors();
}

void FactorDescent::descend(Side& side, const Slopes& slopes) const {
  if (settings_.learningRate) {
    side.values -= *settings_.learningRate * slopes.gradient;
  } else {
    side.values -= stride_ * slopes.gradient.cwiseQuotient(slopes.curvature);
  }
  if (!side.learnsBias) side.values.col(0).setZero();
}

SolverProgress FactorDescent::step(Factorization& state) {
  if (settings_.tunesPenalty) state.setPenalty(penaltyAgainstNoise(state, errors_));
  const double before = state.cost(errors_);
  if (iterations_ == 0) firstCost_ = before;
  const FactorSlopes slopes = slopesOf(state, errors_);
  const Matrix oldUsers = state.users.values;
  const Matrix oldItems = state.items.values;
  const double count = errors_.size();

  for (int attempt = 0; attempt < 40; ++attempt, stride_ /= 2) {
    descend(state.users, slopes.users);
    descend(state.items, slopes.items);
    Vector errors = state.errors();
    const double after = state.cost(errors);
    if (after <= (settings_.learningRate ? 100 * firstCost_ : before)) {
      errors_ = std::move(errors);
      stride_ = std::min(1.1 * stride_, 1.0);
      // A step does far less than a round of least squares, so it must gain far less to be the
      // last. Gains that grow mean that the factors are still leaving zero, which is a saddle.
      const double gain = (before - after) / (settings_.learningRate ? 1 : stride_);
      const double negligible =
          settings_.stopping.tol / 10 * (after + count * state.noiseIn(errors_));
      const bool isSettled = gain >= 0 && gain <= previousGain_ && previousGain_ <= negligible;
      previousGain_ = gain;
      return {"descend", after, errors_.squaredNorm() / count,
              statusAfter(isSettled, ++iterations_, settings_.stopping.maxIter)};
    }
    state.users.values = oldUsers;
    state.items.values = oldItems;
    if (settings_.learningRate) break;
  }
  return {"descend", before, errors_.squaredNorm() / count,
          settings_.learningRate ? Status::Diverged : Status::Converged};
}

}  // namespace occam
