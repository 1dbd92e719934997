#include "occam/network/activation.h"

#include "occam/network/exp_minus_one.h"

namespace occam::network {

template <class Scalar>
void activate(Activation activation, Scalar* values, Index count) {
  using Values = Lanes<Scalar>;
  const auto apply = [=](auto g) {
    for (Index i = 0; i < count; i += laneCount<Scalar>) store(values + i, g(load(values + i)));
  };
  switch (activation) {
    case Activation::Relu:
      return apply([](Values z) { return z < 0 ? Values{} : z; });
    case Activation::Tanh:
      return apply([](Values z) {
        const Values rise = expMinusOne<Scalar>(z + z);
        return rise / (rise + 2);
      });
    case Activation::Logistic:
    case Activation::Sigmoid:
      return apply([](Values z) { return 1 / (2 + expMinusOne<Scalar>(-z)); });
    case Activation::Identity:
    case Activation::Linear:
      return;
  }
}

template <class Scalar>
void multiplyBySlope(Activation activation, const Scalar* outputs, Scalar* deltas, Index count) {
  using Values = Lanes<Scalar>;
  const auto apply = [=](auto scaled) {
    for (Index i = 0; i < count; i += laneCount<Scalar>) {
      store(deltas + i, scaled(load(deltas + i), load(outputs + i)));
    }
  };
  switch (activation) {
    case Activation::Relu:
      return apply([](Values delta, Values a) { return a > 0 ? delta : Values{}; });
    case Activation::Tanh:
      return apply([](Values delta, Values a) { return delta * (1 - a * a); });
    case Activation::Logistic:
    case Activation::Sigmoid:
      return apply([](Values delta, Values a) { return delta * a * (1 - a); });
    case Activation::Identity:
    case Activation::Linear:
      return;
  }
}

template void activate(Activation, float*, Index);
template void activate(Activation, double*, Index);
template void multiplyBySlope(Activation, const float*, float*, Index);
template void multiplyBySlope(Activation, const double*, double*, Index);

}  // namespace occam::network
