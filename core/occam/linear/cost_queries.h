#pragma once

#include <optional>
#include <vector>

#include "occam/base/error.h"
#include "occam/contract/registry.h"
#include "occam/linear/linear_cost.h"

// J and ∇J at any θ, as the user writes it: θ₀ … θₙ for one output after another. For one-vs-all
// there is a cost for each class, and J is their sum.

namespace occam {

void requireThetaFits(const std::vector<LinearCost>& costs, Index size, const char* name,
                      ErrorCode code);
// The part of a user's θ that belongs to one of the costs, as that cost takes it.
Vector shareOfTheta(const std::vector<LinearCost>& costs, size_t which, const double* theta);

// The costs must be on unshifted examples.
Vector costsAt(std::vector<LinearCost> costs, const Matrix& thetas);
Vector gradientAt(std::vector<LinearCost> costs, const Vector& theta);

// The model needs `Vector theta() const` and `costsOn(Features, Targets) const`.
template <class Targets, class Model>
void addCostQueries(Methods<Model>& methods, const char* costHelp) {
  using Theta = const std::optional<Vector>&;
  const auto cost = +[](const Model& model, Features X, const Targets& y, Theta theta) {
    const Vector at = theta ? *theta : model.theta();
    return double{costsAt(model.costsOn(std::move(X), y), at.transpose())[0]};
  };
  const auto costs = +[](const Model& model, Features X, const Targets& y, const Matrix& thetas) {
    return costsAt(model.costsOn(std::move(X), y), thetas);
  };
  const auto gradient = +[](const Model& model, Features X, const Targets& y, Theta theta) {
    return gradientAt(model.costsOn(std::move(X), y), theta ? *theta : model.theta());
  };
  methods.property("theta", &Model::theta, "θ₀ (the intercept), then θ₁ … θₙ, for each output.")
      .query("cost", cost, {"X", "y", "theta"}, costHelp)
      .query("costs", costs, {"X", "y", "thetas"}, "J at each row of `thetas`.")
      .query("gradient", gradient, {"X", "y", "theta"}, "∇J at `theta`, or at the model's own.");
}

}  // namespace occam
