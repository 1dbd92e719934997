#pragma once

#include <vector>

#include "occam/base/error.h"
#include "occam/base/random.h"
#include "occam/network/activation.h"

namespace occam::network {

// A network's parameters as users see them. coefs[l](i, j) joins input i of layer l to its
// neuron j, whose bias is intercepts[l][j].
struct Weights {
  std::vector<Matrix> coefs;
  std::vector<Vector> intercepts;

  // The number of inputs, then of each layer's neurons. Empty if the shapes do not fit together.
  std::vector<int> sizes() const;
  Index inputCount() const { return coefs.front().rows(); }
  Index outputCount() const { return coefs.back().cols(); }
};

// Glorot's uniform start, which keeps signals about the same size from layer to layer.
Weights randomWeights(const std::vector<int>& sizes, Activation activation, Random& random);

// Refuses weights that are not those of a network of these sizes. `what` names them.
void requireSizes(const Weights& weights, const std::vector<int>& sizes, ErrorCode code,
                  const char* what);

}  // namespace occam::network
