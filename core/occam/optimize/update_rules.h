#pragma once

#include <cmath>
#include <limits>

#include "occam/base/eigen.h"

// Each rule turns a gradient into a move of a flat vector of parameters, in float or double:
//   rule.update(theta, gradient, learningRate)
// Only the constructors allocate.

namespace occam {

template <class Scalar>
using FlatArray = Eigen::Array<Scalar, Eigen::Dynamic, 1>;

// Running averages of a gradient that has become zero decay into subnormal numbers, on which
// processors are many times slower. Adding this and taking it away again rounds that tail away.
template <class Scalar>
inline constexpr Scalar subnormalGuard =
    std::numeric_limits<Scalar>::min() / std::numeric_limits<Scalar>::epsilon() /
    std::numeric_limits<Scalar>::epsilon();

// θ ← θ − α ∇J.
template <class Scalar>
class GradientDescent {
 public:
  explicit GradientDescent(Index size) : size_(size) {}

  void update(Scalar* theta, const Scalar* gradient, Scalar learningRate) const {
    for (Index j = 0; j < size_; ++j) theta[j] -= learningRate * gradient[j];
  }

 private:
  Index size_;
};

// v ← μ v − α ∇J, then θ ← θ + v. Nesterov's form looks one step ahead: θ ← θ + μ v − α ∇J.
template <class Scalar>
class Momentum {
 public:
  explicit Momentum(Index size, Scalar momentum = Scalar(0.9), bool isNesterov = true)
      : velocity_(FlatArray<Scalar>::Zero(size)), momentum_(momentum), isNesterov_(isNesterov) {}

  void update(Scalar* __restrict theta, const Scalar* __restrict gradient, Scalar learningRate) {
    constexpr Scalar guard = subnormalGuard<Scalar>;
    Scalar* __restrict velocity = velocity_.data();
    const Scalar momentum = momentum_;
    const bool isNesterov = isNesterov_;
    for (Index j = 0, size = velocity_.size(); j < size; ++j) {
      const Scalar push = learningRate * gradient[j];
      velocity[j] = (momentum * velocity[j] - push + guard) - guard;
      theta[j] += isNesterov ? momentum * velocity[j] - push : velocity[j];
    }
  }

  void setMomentum(Scalar momentum) { momentum_ = momentum; }
  void reset() { velocity_.setZero(); }

 private:
  FlatArray<Scalar> velocity_;
  Scalar momentum_;
  bool isNesterov_;
};

// Kingma and Ba's rule: the running mean of the gradient, over the root of its running square.
template <class Scalar>
class Adam {
 public:
  explicit Adam(Index size, double beta1 = 0.9, double beta2 = 0.999, double epsilon = 1e-8)
      : mean_(FlatArray<Scalar>::Zero(size)),
        square_(FlatArray<Scalar>::Zero(size)),
        beta1_(beta1),
        beta2_(beta2),
        epsilon_(epsilon) {}

  void update(Scalar* __restrict theta, const Scalar* __restrict gradient, Scalar learningRate) {
    constexpr Scalar guard = subnormalGuard<Scalar>;
    beta1Power_ *= beta1_;
    beta2Power_ *= beta2_;
    // Both averages start at zero, and this undoes that bias.
    const auto rate = Scalar(learningRate * std::sqrt(1 - beta2Power_) / (1 - beta1Power_));
    const auto meanShare = Scalar(1 - beta1_);
    const auto squareShare = Scalar(1 - beta2_);
    const auto epsilon = Scalar(epsilon_);
    Scalar* __restrict mean = mean_.data();
    Scalar* __restrict square = square_.data();
    for (Index j = 0, size = mean_.size(); j < size; ++j) {
      const Scalar slope = gradient[j];
      mean[j] = (mean[j] + meanShare * (slope - mean[j]) + guard) - guard;
      square[j] += squareShare * (slope * slope + guard - square[j]);
      theta[j] -= rate * mean[j] / (std::sqrt(square[j]) + epsilon);
    }
  }

 private:
  FlatArray<Scalar> mean_;
  FlatArray<Scalar> square_;
  double beta1_;
  double beta2_;
  double epsilon_;
  double beta1Power_ = 1;
  double beta2Power_ = 1;
};

}  // namespace occam
