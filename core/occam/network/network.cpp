#include "occam/network/network.h"

#include <algorithm>

#include "occam/algebra/short_rows.h"

namespace occam::network {

template <class Scalar>
Network<Scalar>::Network(const Weights& weights, Activation activation)
    : activation_(activation), inputCount_(weights.inputCount()), layers_(weights.coefs.size()) {
  Index size = 0;
  for (Index l = 0; l < layerCount(); ++l) {
    Layer& layer = layers_[l];
    layer.inputs = weights.coefs[l].rows();
    layer.neurons = weights.coefs[l].cols();
    layer.width = padded(layer.neurons);
    const Index biases = size + layer.inputs * layer.width;
    layer.extent = {size, biases, biases + layer.width};
    size = layer.extent.end;
  }
  parameters_.setZero(size);
  for (Index l = 0; l < layerCount(); ++l) {
    const Layer& layer = layers_[l];
    for (Index i = 0; i <= layer.inputs; ++i) {
      const double* row = i < layer.inputs ? &weights.coefs[l](i, 0) : weights.intercepts[l].data();
      std::copy_n(row, layer.neurons, &parameters_[layer.extent.weights + i * layer.width]);
    }
  }
}

template <class Scalar>
Weights Network<Scalar>::unpack(const Flat& flat) const {
  Weights weights;
  for (const Layer& layer : layers_) {
    Matrix& coefs = weights.coefs.emplace_back(layer.inputs, layer.neurons);
    Vector& intercepts = weights.intercepts.emplace_back(layer.neurons);
    for (Index i = 0; i <= layer.inputs; ++i) {
      double* row = i < layer.inputs ? &coefs(i, 0) : intercepts.data();
      std::copy_n(&flat[layer.extent.weights + i * layer.width], layer.neurons, row);
    }
  }
  return weights;
}

template <class Scalar>
void Network<Scalar>::startBatch(Index rows) {
  rows_ = rows;
  if (rows * inputCount_ <= std::ssize(inputs_)) return;
  inputs_.resize(rows * inputCount_);
  for (Layer& layer : layers_) {
    layer.outputs.resize(rows * layer.width);
    layer.deltas.resize(rows * layer.width);
  }
}

template <class Scalar>
Strided<Scalar> Network<Scalar>::inputsOf(Index layer) const {
  if (layer == 0) return {inputs_.data(), rows_, inputCount_, inputCount_};
  const Layer& before = layers_[layer - 1];
  return {before.outputs.data(), rows_, before.neurons, before.width};
}

// a ← g(a W + b), layer by layer.
template <class Scalar>
void Network<Scalar>::forward() {
  for (Index l = 0; l < layerCount(); ++l) {
    Layer& layer = layers_[l];
    const Index width = layer.width;
    Scalar* outputs = layer.outputs.data();
    for (Index j = 0; j < width; j += laneCount<Scalar>) {
      const Lanes<Scalar> biases = load(&parameters_[layer.extent.biases + j]);
      for (Index i = 0, rows = rows_; i < rows; ++i) store(outputs + i * width + j, biases);
    }
    addProduct(inputsOf(l), &parameters_[layer.extent.weights], outputs, width);
    if (l + 1 < layerCount()) activate(activation_, outputs, rows_ * width);
  }
}

// ∇W = aᵀ δ and ∇b = 1ᵀ δ, from the last layer to the first.
template <class Scalar>
void Network<Scalar>::backward(Scalar* gradient) {
  for (Index l = layerCount() - 1; l >= 0; --l) {
    const Layer& layer = layers_[l];
    const Scalar* deltas = layer.deltas.data();
    addProduct(inputsOf(l).transposed(), deltas, gradient + layer.extent.weights, layer.width);
    for (Index j = 0; j < layer.width; j += laneCount<Scalar>) {
      Lanes<Scalar> sums = load(gradient + layer.extent.biases + j);
      for (Index i = 0; i < rows_; ++i) sums += load(deltas + i * layer.width + j);
      store(gradient + layer.extent.biases + j, sums);
    }
    if (l > 0) passDeltasBack(layer, layers_[l - 1]);
  }
}

// δ ← (δ Wᵀ) ∘ g′(z).
template <class Scalar>
void Network<Scalar>::passDeltasBack(const Layer& layer, Layer& before) {
  transposed_.assign(layer.neurons * before.width, 0);
  const Scalar* weights = &parameters_[layer.extent.weights];
  for (Index j = 0; j < layer.neurons; ++j) {
    Scalar* row = &transposed_[j * before.width];
    for (Index i = 0; i < layer.inputs; ++i) row[i] = weights[i * layer.width + j];
  }
  const Index count = rows_ * before.width;
  std::fill_n(before.deltas.data(), count, 0);
  addProduct({layer.deltas.data(), rows_, layer.neurons, layer.width}, transposed_.data(),
             before.deltas.data(), before.width);
  multiplyBySlope(activation_, before.outputs.data(), before.deltas.data(), count);
}

template class Network<float>;
template class Network<double>;

}  // namespace occam::network
