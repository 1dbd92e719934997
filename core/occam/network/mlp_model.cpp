#include "occam/network/mlp_model.h"

#include <algorithm>
#include <utility>

#include "occam/algebra/short_rows.h"
#include "occam/base/limits.h"
#include "occam/base/probability.h"

namespace occam::network {
namespace {

void requireIndex(const char* name, int index, Index count) {
  if (index >= 0 && index < count) return;
  fail(ErrorCode::BadInput, name, " must be from 0 to ", count - 1, ", but is ", index, ".");
}

}  // namespace

[[clang::minsize]] void MlpModel::declare(FieldList& field) {
  field("coefs", weights.coefs, "Each layer's weights: a row for each input, a column a neuron.");
  field("intercepts", weights.intercepts, "Each layer's biases.");
  field("loss", history.loss, "The latest training loss, penalties included.");
  field("lossCurve", history.lossCurve, "The training loss of each epoch.");
  field("validationLossCurve", history.validationLossCurve,
        "With early stopping, the loss on the held-out rows after each epoch.");
  field("validationScores", history.validationScores,
        "With early stopping, the score on the held-out rows after each epoch.");
  field.internal("scaling", scaling);
  field.internal("solverMemory", solverMemory);
}

void MlpModel::restore() const {
  requireIntact(!weights.sizes().empty() && scaling.isValidFor(weights.inputCount()),
                "layers and scaling");
}

std::vector<Matrix> MlpModel::layerOutputs(const Matrix& X, Index firstLayer) const {
  requireColumns(X.cols(), weights.inputCount());
  Network<double> network(weights, options.activation);
  std::vector<Matrix> layers;
  double neurons = 0;
  for (Index l = firstLayer; l < network.layerCount(); ++l) {
    neurons += double(weights.coefs[l].cols());
    requireRoomFor("The table of outputs", double(X.rows()), neurons);
    layers.emplace_back(X.rows(), weights.coefs[l].cols());
  }
  for (Index first = 0; first < X.rows(); first += rowsAtOnce) {
    const Index rows = std::min(rowsAtOnce, X.rows() - first);
    network.startBatch(rows);
    for (Index i = 0; i < rows; ++i) copyRow(&X(first + i, 0), X.cols(), network.input(i).data());
    network.forward();
    for (Index l = firstLayer; l < network.layerCount(); ++l) {
      Matrix& layer = layers[l - firstLayer];
      for (Index i = 0; i < rows; ++i) {
        copyRow(network.neurons(l, i).data(), layer.cols(), &layer(first + i, 0));
      }
    }
  }
  return layers;
}

Matrix MlpModel::outputs(const Matrix& X) const {
  return std::move(layerOutputs(X, std::ssize(weights.coefs) - 1).back());
}

std::vector<Matrix> MlpModel::activations(const Matrix& X) const {
  std::vector<Matrix> layers = layerOutputs(X, 0);
  Matrix& last = layers.back();
  if (loss == Loss::Softmax) last = softmaxRows(std::move(last));
  if (loss == Loss::Logistic) last = last.unaryExpr(&sigmoid);
  return layers;
}

template <class Scalar>
Problem<Scalar> MlpModel::problem(const Matrix& X, const Vector& targets) const {
  requireColumns(X.cols(), weights.inputCount());
  if (X.rows() != targets.size()) {
    fail(ErrorCode::BadInput, "X has ", X.rows(), " rows, but y has ", targets.size(),
         ". Give one value of y for each row.");
  }
  return {Network<Scalar>(scaling.toTrainingUnits(weights), options.activation), loss,
          scaling.inputs<Scalar>(X), scaling.targets(targets)};
}

template Problem<float> MlpModel::problem(const Matrix&, const Vector&) const;
template Problem<double> MlpModel::problem(const Matrix&, const Vector&) const;

double MlpModel::lossOnTargets(const Matrix& X, const Vector& targets) const {
  return problem<double>(X, targets).lossOn(allRows(X.rows())) * scaling.lossUnit();
}

CostGradient MlpModel::gradientOnTargets(const Matrix& X, const Vector& targets) const {
  Problem<double> given = problem<double>(X, targets);
  Vector gradient(given.network.parameters().size());
  const Cost cost = given.backpropagate(allRows(X.rows()), options.penalty(), gradient.data());
  return {cost.total() * scaling.lossUnit(),
          scaling.gradientToUserUnits(given.network.unpack(gradient))};
}

void MlpModel::setWeights(std::vector<Matrix> coefs, std::vector<Vector> intercepts) {
  Weights given{std::move(coefs), std::move(intercepts)};
  requireSizes(given, weights.sizes(), ErrorCode::BadInput, "coefs and intercepts");
  weights = std::move(given);
}

void MlpModel::setWeight(int layer, int from, int to, double value) {
  requireIndex("layer", layer, std::ssize(weights.coefs));
  requireIndex("from", from, weights.coefs[layer].rows());
  requireIndex("to", to, weights.coefs[layer].cols());
  weights.coefs[layer](from, to) = value;
}

void MlpModel::setIntercept(int layer, int neuron, double value) {
  requireIndex("layer", layer, std::ssize(weights.intercepts));
  requireIndex("neuron", neuron, weights.intercepts[layer].size());
  weights.intercepts[layer][neuron] = value;
}

}  // namespace occam::network
