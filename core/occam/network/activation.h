#pragma once

#include <array>

#include "occam/base/eigen.h"

namespace occam::network {

// Sigmoid and Linear are the lectures' names for Logistic and Identity.
enum class Activation { Relu, Tanh, Logistic, Identity, Sigmoid, Linear };
constexpr auto namesOf(Activation) {
  return std::array{"relu", "tanh", "logistic", "identity", "sigmoid", "linear"};
}

// Replaces each z by g(z). Both functions take a padded count.
template <class Scalar>
void activate(Activation activation, Scalar* values, Index count);

// Multiplies each delta by g′(z), which follows from the neuron's output g(z).
template <class Scalar>
void multiplyBySlope(Activation activation, const Scalar* outputs, Scalar* deltas, Index count);

}  // namespace occam::network
