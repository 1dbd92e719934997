#pragma once

#include <span>

#include "occam/network/network.h"

namespace occam::network {

// Half the squared error of one output; or the cross-entropy of one output through the logistic
// function, or of several through softmax.
enum class Loss { Squared, Logistic, Softmax };

// (l2 Σ w² / 2 + l1 Σ |w|) / m, for a batch of m examples. Biases go free.
struct Penalty {
  double l2 = 0;
  double l1 = 0;

  bool operator==(const Penalty&) const = default;
};

struct Cost {
  // The mean over the examples.
  double loss = 0;
  double penalty = 0;

  double total() const { return loss + penalty; }
};

// A network with the examples that it is to fit.
template <class Scalar>
struct Problem {
  Network<Scalar> network;
  Loss loss;
  MatrixOf<Scalar> X;
  // A number, or the place of a class.
  Vector y;

  // The mean loss on some of the rows.
  double lossOn(std::span<const int> rows) { return meanLoss(rows, nullptr); }
  // The cost on some of the rows. Writes its gradient, laid out like the network's parameters.
  Cost backpropagate(std::span<const int> rows, Penalty penalty, Scalar* gradient);
  // Accuracy, or R², on some of the rows.
  double scoreOn(std::span<const int> rows);

  // Runs the network on these rows, all at once.
  void forward(std::span<const int> rows);
  // Adds the gradient too, unless it is null.
  double meanLoss(std::span<const int> rows, Scalar* gradient);
};

// 0, 1, …, count − 1.
std::vector<int> allRows(Index count);

}  // namespace occam::network
