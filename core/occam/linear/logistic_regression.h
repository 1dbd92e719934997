#pragma once

#include "occam/data/class_weight.h"
#include "occam/linear/descent_options.h"
#include "occam/linear/linear_classifier.h"
#include "occam/linear/linear_solver.h"

namespace occam {

class Registry;

enum class PenaltyKind { L2, L1, ElasticNet, None };
constexpr auto namesOf(PenaltyKind) { return std::array{"l2", "l1", "elasticnet", "none"}; }

enum class MultiClass { Multinomial, OneVsRest };
constexpr auto namesOf(MultiClass) { return std::array{"multinomial", "ovr"}; }

// All but gradient descent are one solver here, since they share one answer.
enum class LogisticSolver {
  Auto,
  GradientDescent,
  Lbfgs,
  NewtonCg,
  NewtonCholesky,
  Liblinear,
  Sag,
  Saga
};
constexpr auto namesOf(LogisticSolver) {
  return std::array{"auto",      "gd",  "lbfgs", "newton-cg", "newton-cholesky",
                    "liblinear", "sag", "saga"};
}

struct LogisticRegressionOptions : DescentOptions {
  double C = 1;
  std::optional<PenaltyKind> penalty = PenaltyKind::L2;
  double l1Ratio = 0;
  bool fitIntercept = true;
  ClassWeight classWeight;
  MultiClass multiClass = MultiClass::Multinomial;
  LogisticSolver solver = LogisticSolver::Auto;

  void declare(OptionList& option);
  Penalty penalties() const;
};

struct LogisticRegressionModel : LinearClassifier {
  LogisticRegressionOptions options;

  Matrix predictProba(const Features& X) const;
  std::vector<LinearCost> costsOn(Features X, const Labels& y) const;
};

class LogisticRegressionTrainer {
 public:
  using Options = LogisticRegressionOptions;
  using Model = LogisticRegressionModel;

  LogisticRegressionTrainer(Options given, Features X, Labels y);
  Step step();
  Model model() const;

  Options options;

 private:
  Classes classes_;
  LinearSolver solver_;
};

void registerLogisticRegression(Registry& registry);

}  // namespace occam
