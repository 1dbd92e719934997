#pragma once

#include <utility>

#include "occam/contract/step.h"
#include "occam/data/features.h"

namespace occam {

class Registry;

struct StandardScalerOptions {
  bool withMean = true;
  bool withStd = true;

  void declare(OptionList& option) {
    option("withMean", withMean,
           "Subtract each column's mean. Sparse input stays sparse only without this.");
    option("withStd", withStd, "Divide by each column's standard deviation.");
  }
};

struct StandardScalerModel {
  StandardScalerOptions options;
  Vector mean;
  Vector var;
  Vector scale;

  void declare(FieldList& field) {
    field("mean", mean, "Each column's mean.");
    field("var", var, "Each column's variance, dividing by the number of examples.");
    field("scale", scale,
          "What each column is divided by: its standard deviation, or 1 if it is constant.");
  }
  void restore();

  Features transform(const Features& X) const;
  Features inverseTransform(const Features& X) const;

 private:
  Features rescale(const Features& X, bool isInverse) const;
};

class StandardScalerTrainer {
 public:
  using Options = StandardScalerOptions;
  using Model = StandardScalerModel;

  StandardScalerTrainer(Options options, Features X) : X_(std::move(X)), model_{options} {}
  Step step();
  Model model() const { return model_; }

 private:
  Features X_;
  Model model_;
};

void registerStandardScaler(Registry& registry);

}  // namespace occam
