#pragma once

#include "occam/contract/registry.h"
#include "occam/contract/scores.h"

// Registers an algorithm with the methods that all of its role share.

namespace occam {

// The model needs `Labels predict(const Input&) const`. Its predictProba is added if it has one.
template <class Trainer, class Input>
auto addClassifier(Registry& registry, const char* name, const char* help,
                   const char* inputName = "X", const char* labelName = "y") {
  using Model = typename Trainer::Model;
  auto methods = registry.algorithm<Trainer, Input, Labels>(name, Role::Classifier,
                                                            {inputName, labelName}, help);
  methods.query("predict", &Model::predict, {inputName}, "The class of each example.");
  if constexpr (requires { &Model::predictProba; }) {
    methods.query("predictProba", &Model::predictProba, {inputName},
                  "The probability of each class, in the order of `classes`.");
  }
  const auto score = +[](const Model& model, const Input& X, const Labels& y) {
    return accuracy(y, model.predict(X));
  };
  methods.query("score", score, {inputName, labelName},
                "The share of examples classified rightly.");
  return methods;
}

// The model needs `Vector predict(const Input&) const`.
template <class Trainer, class Input>
auto addRegressor(Registry& registry, const char* name, const char* help) {
  using Model = typename Trainer::Model;
  auto methods =
      registry.algorithm<Trainer, Input, Vector>(name, Role::Regressor, {"X", "y"}, help);
  methods.query("predict", &Model::predict, {"X"}, "The predicted value for each example.");
  const auto score = +[](const Model& model, const Input& X, const Vector& y) {
    return rSquared(y, model.predict(X));
  };
  methods.query("score", score, {"X", "y"},
                "R²: the share of the variance of y that is explained.");
  return methods;
}

}  // namespace occam
