#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "occam/contract/codec.h"
#include "occam/network/cost.h"

namespace occam::network {

enum class SolverName { Adam, Sgd, Lbfgs };
constexpr auto namesOf(SolverName) { return std::array{"adam", "sgd", "lbfgs"}; }

enum class Schedule { Constant, InverseScaling, Adaptive };
constexpr auto namesOf(Schedule) { return std::array{"constant", "invscaling", "adaptive"}; }

struct MlpOptions {
  std::variant<std::vector<int>, int> hiddenLayerSizes = std::vector{100};
  Activation activation = Activation::Relu;
  SolverName solver = SolverName::Adam;
  double alpha = 1e-4;
  double l1Alpha = 0;
  std::variant<Auto, int> batchSize;
  std::variant<Auto, double> learningRateInit;
  Schedule learningRate = Schedule::Constant;
  double powerT = 0.5;
  int maxIter = 200;
  double tol = 1e-4;
  int nIterNoChange = 10;
  bool shuffle = true;
  bool earlyStopping = false;
  double validationFraction = 0.1;
  double momentum = 0.9;
  bool nesterovsMomentum = true;
  double beta1 = 0.9;
  double beta2 = 0.999;
  double epsilon = 1e-8;
  bool standardize = true;
  std::optional<std::vector<Matrix>> coefsInit;
  std::optional<std::vector<Vector>> interceptsInit;
  Seed randomState = 0;

  void declare(OptionList& option);
  Penalty penalty() const { return {alpha, l1Alpha}; }
};

}  // namespace occam::network
