#pragma once

#include <variant>

#include "occam/base/random.h"
#include "occam/contract/codec.h"
#include "occam/data/class_weight.h"
#include "occam/margins/kernel.h"

namespace occam {

enum class GammaRule { Scale, Auto };
constexpr auto namesOf(GammaRule) { return std::array{"scale", "auto"}; }

enum class DecisionShape { OneVsRest, OneVsOne };
constexpr auto namesOf(DecisionShape) { return std::array{"ovr", "ovo"}; }

struct SvcOptions {
  double C = 1;
  KernelType kernel = KernelType::Rbf;
  std::variant<GammaRule, double> gamma = GammaRule::Scale;
  int degree = 3;
  double coef0 = 0;
  int substringLength = 3;
  double tol = 1e-3;
  int maxIter = -1;
  ClassWeight classWeight;
  DecisionShape decisionFunctionShape = DecisionShape::OneVsRest;
  bool breakTies = false;
  bool shrinking = true;
  double cacheSize = 200;
  Seed randomState = 0;

  void declare(OptionList& option) {
    option("C", C, above(0), "The price of an example inside the margin. Large C fits closely.");
    option("kernel", kernel, "The similarity. For 'string', X is an array of strings.");
    option(
        "gamma", gamma, atLeast(0),
        "γ = 1/(2σ²), for 'rbf' and 'poly'. 'auto' is 1/n; 'scale' also divides by X's variance.");
    option("degree", degree, atLeast(0), "The power in 'poly': (γ x·y + coef0)^degree.");
    option("coef0", coef0, "The constant in 'poly'.");
    option("substringLength", substringLength, atLeast(1).atMost(100),
           "'string' counts the shared substrings of up to this many characters.");
    option("tol", tol, above(0), "Stop when the optimality conditions hold to within this.");
    option(
        "maxIter", maxIter, atLeast(-1),
        "The most iterations for a pair of classes. -1 is 100,000 and 100 more for each example.");
    option("classWeight", classWeight, atLeast(0), classWeightHelp);
    option("decisionFunctionShape", decisionFunctionShape,
           "With many classes, a decision value for each class or for each pair.");
    option("breakTies", breakTies,
           "Give a tied vote among many classes to the most confident, and not to the first.");
    option("shrinking", shrinking, "Pass over the examples that seem settled, which is faster.");
    option("cacheSize", cacheSize, above(0).atMost(2000), "Megabytes of kernel values to keep.");
    option("randomState", randomState, "Has no effect: the solver draws no random numbers.");
  }
};

}  // namespace occam
