#include "occam/network/cost.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "occam/algebra/short_rows.h"
#include "occam/base/probability.h"
#include "occam/contract/scores.h"

namespace occam::network {
namespace {

// Smaller weights and errors count as zero. They cannot matter, and their products would be
// subnormal floats, on which processors are many times slower.
constexpr double negligible = 1e-10;

// One example's loss. For all three, the slope at an output is its prediction less its target,
// which is written to `deltas`, times `share`.
template <class Scalar>
double exampleLoss(Loss loss, std::span<const Scalar> outputs, double y, double share,
                   Scalar* deltas) {
  const auto deltaOf = [=](double error) {
    return std::abs(error) < negligible ? Scalar(0) : Scalar(share * error);
  };
  if (loss == Loss::Squared) {
    const double error = outputs[0] - y;
    deltas[0] = Scalar(share * error);
    return error * error / 2;
  }
  if (loss == Loss::Logistic) {
    deltas[0] = deltaOf(sigmoid(outputs[0]) - y);
    return softplus(y == 1 ? -outputs[0] : outputs[0]);
  }
  const auto truth = static_cast<size_t>(y);
  const Scalar largest = std::ranges::max(outputs);
  double sum = 0;
  for (size_t k = 0; k < outputs.size(); ++k) sum += deltas[k] = std::exp(outputs[k] - largest);
  for (size_t k = 0; k < outputs.size(); ++k) deltas[k] = deltaOf(deltas[k] / sum - (k == truth));
  return std::log(sum) + (largest - outputs[truth]);
}

// Returns the penalty on these weights, and writes its gradient.
template <class Scalar>
double penalize(const Scalar* weights, Index count, Scalar l2, Scalar l1, Scalar* gradient) {
  using Values = Lanes<Scalar>;
  constexpr auto tiny = Scalar(negligible);
  Values squares{};
  Values sizes{};
  for (Index j = 0; j < count; j += laneCount<Scalar>) {
    Values w = load(weights + j);
    w = absolute(w) < tiny ? Values{} : w;
    squares += w * w;
    Values slope = l2 * w;
    if (l1 > 0) {
      sizes += absolute(w);
      slope += (w > 0 ? splat(l1) : Values{}) - (w < 0 ? splat(l1) : Values{});
    }
    store(gradient + j, slope);
  }
  double penalty = 0;
  for (int k = 0; k < laneCount<Scalar>; ++k) penalty += l2 * squares[k] / 2 + l1 * sizes[k];
  return penalty;
}

std::span<const int> batchFrom(std::span<const int> rows, Index first) {
  return rows.subspan(first, std::min<Index>(rowsAtOnce, std::ssize(rows) - first));
}

}  // namespace

template <class Scalar>
void Problem<Scalar>::forward(std::span<const int> rows) {
  network.startBatch(std::ssize(rows));
  for (Index i = 0; i < std::ssize(rows); ++i) {
    copyRow(&X(rows[i], 0), X.cols(), network.input(i).data());
  }
  network.forward();
}

template <class Scalar>
double Problem<Scalar>::meanLoss(std::span<const int> rows, Scalar* gradient) {
  const double share = 1.0 / double(rows.size());
  double sum = 0;
  for (Index first = 0; first < std::ssize(rows); first += rowsAtOnce) {
    const std::span<const int> batch = batchFrom(rows, first);
    forward(batch);
    for (Index i = 0; i < std::ssize(batch); ++i) {
      sum += exampleLoss(loss, network.output(i), y[batch[i]], share, network.outputDelta(i));
    }
    if (gradient) network.backward(gradient);
  }
  return sum * share;
}

template <class Scalar>
Cost Problem<Scalar>::backpropagate(std::span<const int> rows, Penalty penalty, Scalar* gradient) {
  const auto l2 = Scalar(penalty.l2 / double(rows.size()));
  const auto l1 = Scalar(penalty.l1 / double(rows.size()));
  Cost cost;
  for (Index l = 0; l < network.layerCount(); ++l) {
    const auto [weights, biases, end] = network.extentOf(l);
    cost.penalty +=
        penalize(&network.parameters()[weights], biases - weights, l2, l1, gradient + weights);
    std::fill(gradient + biases, gradient + end, 0);
  }
  cost.loss = meanLoss(rows, gradient);
  return cost;
}

template <class Scalar>
double Problem<Scalar>::scoreOn(std::span<const int> rows) {
  Vector truth(rows.size());
  Vector predicted(rows.size());
  for (Index first = 0; first < std::ssize(rows); first += rowsAtOnce) {
    const std::span<const int> batch = batchFrom(rows, first);
    forward(batch);
    for (Index i = 0; i < std::ssize(batch); ++i) {
      const std::span<const Scalar> outputs = network.output(i);
      double answer = outputs[0];
      if (loss == Loss::Logistic) answer = answer > 0;
      if (loss == Loss::Softmax) answer = std::ranges::max_element(outputs) - outputs.begin();
      truth[first + i] = y[batch[i]];
      predicted[first + i] = answer;
    }
  }
  if (loss == Loss::Squared) return rSquared(truth, predicted);
  return double((truth.array() == predicted.array()).count()) / double(rows.size());
}

template struct Problem<float>;
template struct Problem<double>;

std::vector<int> allRows(Index count) {
  std::vector<int> rows(count);
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

}  // namespace occam::network
