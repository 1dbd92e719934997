#include "occam/linear/loss.h"

#include <algorithm>
#include <cmath>

namespace occam {
namespace {

// A loss, with its first and second derivatives.
struct Expansion {
  double value;
  double slope;
  double bend;
};

// log(1 + x) for x ≥ 0, at a third of the price of log1p.
double logOnePlus(double x) {
  return x < 1e-3 ? x * (1 - x * (1. / 2 - x * (1. / 3 - x * (1. / 4 - x / 5)))) : std::log(1 + x);
}

// exp(−x) for x ≥ 0, stopping short of the subnormal numbers, which are slow.
double decay(double x) { return x > 300 ? 0 : std::exp(-x); }

Expansion squared(double z, double y) { return {(z - y) * (z - y) / 2, z - y, 1}; }

Expansion logistic(double z, double y) {
  const double margin = y * z;
  const double odds = decay(std::abs(margin));
  const double likelier = 1 / (1 + odds);
  const double wrong = margin < 0 ? likelier : odds * likelier;
  return {std::max(-margin, 0.0) + logOnePlus(odds), -y * wrong, odds * likelier * likelier};
}

Expansion squaredHinge(double z, double y) {
  const double shortfall = std::max(1 - y * z, 0.0);
  return {shortfall * shortfall, -2 * y * shortfall, shortfall > 0 ? 2.0 : 0.0};
}

Expansion roundedHinge(double z, double y, double width) {
  const double shortfall = 1 - y * z;
  if (shortfall <= 0) return {0, 0, 0};
  if (shortfall > width) return {shortfall - width / 2, -y, 0};
  return {shortfall * shortfall / (2 * width), -y * shortfall / width, 1 / width};
}

double softmax(double* scores, double* probabilities, Index classes, Index truth, double weight) {
  const Index top = std::max_element(scores, scores + classes) - scores;
  double rest = 0;
  for (Index k = 0; k < classes; ++k) {
    if (k != top) rest += probabilities[k] = decay(scores[top] - scores[k]);
  }
  probabilities[top] = 1;
  const double value = scores[top] - scores[truth] + logOnePlus(rest);
  const double scale = 1 / (1 + rest);
  for (Index k = 0; k < classes; ++k) scores[k] = weight * (probabilities[k] *= scale);
  // p − 1, without the cancellation when p is nearly 1.
  scores[truth] = truth == top ? -weight * rest * scale : scores[truth] - weight;
  return weight * value;
}

}  // namespace

double Loss::apply(Index first, Index count, double* scores, double* bends) const {
  const double* y = targets.data() + first;
  const double* weight = weights.data() + first;
  double total = 0;
  const auto sumOver = [&](auto expand) {
    for (Index i = 0; i < count; ++i) {
      const Expansion loss = expand(scores[i], y[i]);
      total += weight[i] * loss.value;
      scores[i] = weight[i] * loss.slope;
      bends[i] = weight[i] * loss.bend;
    }
    return total;
  };
  switch (kind) {
    case Kind::Squared:
      return sumOver(squared);
    case Kind::Logistic:
      return sumOver(logistic);
    case Kind::SquaredHinge:
      return sumOver(squaredHinge);
    case Kind::RoundedHinge:
      return sumOver([&](double z, double sign) { return roundedHinge(z, sign, rounding); });
    case Kind::Softmax:
      break;
  }
  for (Index i = 0; i < count; ++i) {
    total += softmax(scores + i * outputs, bends + i * outputs, outputs, Index(y[i]), weight[i]);
  }
  return total;
}

}  // namespace occam
