#pragma once

#include "occam/network/mlp_options.h"
#include "occam/network/scaling.h"

namespace occam::network {

// How training has gone, in the user's units.
struct History {
  double loss = 0;
  Vector lossCurve;
  Vector validationLossCurve;
  Vector validationScores;
};

struct CostGradient {
  double cost = 0;
  Weights slopes;

  void declare(FieldList& field) {
    field("cost", cost, "The mean loss plus the penalties, with the data as one batch.");
    field("coefs", slopes.coefs, "Its slope at each weight.");
    field("intercepts", slopes.intercepts, "Its slope at each bias.");
  }
};

// What the classifier and the regressor share. A target is a number, or the place of a class.
struct MlpModel {
  MlpOptions options;
  Weights weights;
  Scaling scaling;
  History history;
  // What the update rule carries from one partialFit to the next.
  Vector solverMemory;
  // Set by the classifier.
  Loss loss = Loss::Squared;

  void declare(FieldList& field);
  void restore() const;

  int nIter() const { return static_cast<int>(history.lossCurve.size()); }
  int nLayers() const { return static_cast<int>(weights.coefs.size()) + 1; }
  int nOutputs() const { return static_cast<int>(weights.outputCount()); }

  // The last layer's weighted sums.
  Matrix outputs(const Matrix& X) const;
  std::vector<Matrix> activations(const Matrix& X) const;
  double lossOnTargets(const Matrix& X, const Vector& targets) const;
  CostGradient gradientOnTargets(const Matrix& X, const Vector& targets) const;

  void setWeights(std::vector<Matrix> coefs, std::vector<Vector> intercepts);
  void setWeight(int layer, int from, int to, double value);
  void setIntercept(int layer, int neuron, double value);

  // This network and some examples, in training units.
  template <class Scalar>
  Problem<Scalar> problem(const Matrix& X, const Vector& targets) const;

 private:
  std::vector<Matrix> layerOutputs(const Matrix& X, Index firstLayer) const;
};

}  // namespace occam::network
