#include "occam/network/mlp_trainer.h"

#include <utility>

#include "occam/base/limits.h"

namespace occam::network {
namespace {

std::vector<int> layerSizes(const MlpOptions& options, Index inputs, Index outputs) {
  const auto* list = std::get_if<std::vector<int>>(&options.hiddenLayerSizes);
  std::vector<int> sizes = list ? *list : std::vector{std::get<int>(options.hiddenLayerSizes)};
  sizes.insert(sizes.begin(), static_cast<int>(inputs));
  sizes.push_back(static_cast<int>(outputs));
  // Training keeps about eight numbers for each weight, and for each neuron of each row in hand.
  double cells = 0;
  for (size_t l = 1; l < sizes.size(); ++l) cells += (double(sizes[l - 1]) + rowsAtOnce) * sizes[l];
  requireRoomFor("The network's working memory", cells, 8);
  return sizes;
}

Weights givenWeights(const MlpOptions& options, const std::vector<int>& sizes) {
  Weights weights;
  if (options.coefsInit) weights.coefs = *options.coefsInit;
  if (options.interceptsInit) {
    weights.intercepts = *options.interceptsInit;
  } else {
    for (const Matrix& coefs : weights.coefs)
      weights.intercepts.emplace_back(Vector::Zero(coefs.cols()));
  }
  requireSizes(weights, sizes, ErrorCode::BadOption, "coefsInit and interceptsInit");
  return weights;
}

}  // namespace

MlpTrainer::MlpTrainer(Options given, const Matrix& X, const Vector& targets, Loss loss,
                       Index outputs)
    : options(std::move(given)) {
  const std::vector<int> sizes = layerSizes(options, X.cols(), outputs);
  start_.options = options;
  start_.loss = loss;
  Scaling& scaling = start_.scaling = Scaling::none(X.cols());
  std::vector<int> constantColumns;
  if (options.standardize) constantColumns = scaling.fitInputs(X);
  if (options.standardize && loss == Loss::Squared) scaling.fitTarget(targets);

  if (options.coefsInit || options.interceptsInit) {
    start_.weights = givenWeights(options, sizes);
  } else {
    Random random(options.randomState);
    Weights weights = randomWeights(sizes, options.activation, random);
    // Training would never correct these, and they would add noise when the column did vary.
    for (const int column : constantColumns) weights.coefs[0].row(column).setZero();
    if (loss == Loss::Squared && options.standardize) {
      // A regressor starts by predicting the mean, with no random shape to unlearn.
      weights.coefs.back().setZero();
      weights.intercepts.back().setZero();
    }
    start_.weights = scaling.toUserUnits(std::move(weights));
  }
  if (options.maxIter == 0) start_.history.loss = start_.gradientOnTargets(X, targets).cost;
  solver_ = options.solver == SolverName::Lbfgs ? makeLbfgsSolver(start_, X, targets)
                                                : makeMiniBatchSolver(start_, X, targets);
  start_.weights = {};
}

Step MlpTrainer::step() {
  if (options.maxIter > 0) return solver_->step(options);
  return {"start", {{"loss", start_.history.loss}, {"epoch", 0}}, Status::IterationLimit};
}

MlpModel MlpTrainer::trained() const {
  MlpModel model = start_;
  model.options = options;
  solver_->writeTo(model);
  if (options.maxIter == 0) model.history = start_.history;
  return model;
}

}  // namespace occam::network
