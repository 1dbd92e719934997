#pragma once

#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "occam/contract/step.h"

namespace occam {

class Registry;

struct PolynomialFeaturesOptions {
  std::variant<int, std::vector<int>> degree = 2;
  bool interactionOnly = false;
  bool includeBias = true;

  void declare(OptionList& option) {
    option("degree", degree, atLeast(0), "The highest degree of a product, or [lowest, highest].");
    option("interactionOnly", interactionOnly, "Leave out products that use a column twice.");
    option("includeBias", includeBias, "Start with a column of ones.");
  }

  // The lowest and the highest.
  std::pair<int, int> degrees() const;
};

// Rounding a column's powers blurs a curve by (mean / deviation)^degree times the usual. This gives
// the mean of each column where that is over `loss`, and 0 for the rest. It is empty if there is
// none.
Vector farMeans(const Matrix& X, const PolynomialFeaturesOptions& options, double loss);

struct PolynomialFeaturesModel {
  PolynomialFeaturesOptions options;
  int nFeaturesIn = 0;

  void declare(FieldList& field) { field("nFeaturesIn", nFeaturesIn, "How many columns go in."); }
  void restore();

  Matrix transform(const Matrix& X) const;
  int nOutputFeatures() const { return static_cast<int>(shown_.size()); }
  Matrix powers() const;
  std::vector<std::string> featureNames(
      const std::optional<std::vector<std::string>>& inputs) const;

 private:
  // An earlier term times a column, which is none before that term's own. Term 0 is the constant.
  struct Term {
    int parent;
    int column;
  };

  std::vector<Term> terms_;
  // The terms that are columns of the output.
  std::vector<int> shown_;
};

class PolynomialFeaturesTrainer {
 public:
  using Options = PolynomialFeaturesOptions;
  using Model = PolynomialFeaturesModel;

  PolynomialFeaturesTrainer(Options options, Features X);
  Step step() const;
  Model model() const { return model_; }

 private:
  Features X_;
  Model model_;
};

void registerPolynomialFeatures(Registry& registry);

}  // namespace occam
