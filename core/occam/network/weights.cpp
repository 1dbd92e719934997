#include "occam/network/weights.h"

#include <algorithm>
#include <cmath>

namespace occam::network {

std::vector<int> Weights::sizes() const {
  if (coefs.empty() || coefs.size() != intercepts.size()) return {};
  std::vector<int> counts{static_cast<int>(inputCount())};
  for (size_t l = 0; l < coefs.size(); ++l) {
    const Matrix& layer = coefs[l];
    if (layer.size() == 0 || layer.rows() != counts.back()) return {};
    if (layer.cols() != intercepts[l].size()) return {};
    counts.push_back(static_cast<int>(layer.cols()));
  }
  return counts;
}

Weights randomWeights(const std::vector<int>& sizes, Activation activation, Random& random) {
  const bool isLogistic = activation == Activation::Logistic || activation == Activation::Sigmoid;
  Weights weights;
  for (size_t l = 1; l < sizes.size(); ++l) {
    double bound = std::sqrt(6.0 / (sizes[l - 1] + sizes[l]));
    // From few inputs, small weights would leave every neuron nearly linear across the data.
    if (l == 1) bound = std::max(bound, 2.0 / sizes[0]);
    // The logistic function has a quarter of the others' slope.
    if (isLogistic && l + 1 < sizes.size()) bound *= 4;
    // Without hidden neurons there is no symmetry to break, and noise would only need unlearning.
    if (sizes.size() == 2) bound = 0;
    Matrix& coefs = weights.coefs.emplace_back(sizes[l - 1], sizes[l]);
    for (Index k = 0; k < coefs.size(); ++k) coefs.data()[k] = random.uniform(-bound, bound);
    for (double& bias : weights.intercepts.emplace_back(sizes[l])) {
      bias = random.uniform(-bound, bound);
    }
  }
  return weights;
}

void requireSizes(const Weights& weights, const std::vector<int>& sizes, ErrorCode code,
                  const char* what) {
  const size_t layers = sizes.size() - 1;
  if (weights.coefs.size() != layers || weights.intercepts.size() != layers) {
    fail(code, what, " have ", weights.coefs.size(), " and ", weights.intercepts.size(),
         " layers, but the network needs ", layers, " of each.");
  }
  for (size_t l = 0; l < layers; ++l) {
    const Matrix& coefs = weights.coefs[l];
    const Index biases = weights.intercepts[l].size();
    if (coefs.rows() == sizes[l] && coefs.cols() == sizes[l + 1] && biases == sizes[l + 1])
      continue;
    fail(code, what, " give layer ", l, " ", coefs.rows(), " × ", coefs.cols(), " weights and ",
         biases, " intercepts, but it needs ", sizes[l], " × ", sizes[l + 1], " and ", sizes[l + 1],
         ".");
  }
}

}  // namespace occam::network
