#pragma once

#include <vector>

#include "occam/contract/step.h"

namespace occam {

class Registry;

struct MinMaxScalerOptions {
  std::vector<double> featureRange{0, 1};
  bool clip = false;

  void declare(OptionList& option) {
    option("featureRange", featureRange, "What each column's lowest and highest values become.");
    option("clip", clip, "Keep new values within that range too.");
  }
  bool isValid() const { return featureRange.size() == 2 && featureRange[0] < featureRange[1]; }
};

struct MinMaxScalerModel {
  MinMaxScalerOptions options;
  Vector dataMin;
  Vector dataMax;

  void declare(FieldList& field) {
    field("dataMin", dataMin, "Each column's lowest value.");
    field("dataMax", dataMax, "Each column's highest value.");
  }
  void restore();

  Vector dataRange() const { return dataMax - dataMin; }
  Vector scale() const { return targetRange() / divisors().array(); }
  Matrix transform(Matrix X) const;
  Matrix inverseTransform(Matrix X) const;

 private:
  double targetRange() const { return options.featureRange[1] - options.featureRange[0]; }
  Vector divisors() const;
};

class MinMaxScalerTrainer {
 public:
  using Options = MinMaxScalerOptions;
  using Model = MinMaxScalerModel;

  MinMaxScalerTrainer(Options options, Matrix X);
  Step step();
  Model model() const { return model_; }

 private:
  Matrix X_;
  Model model_;
};

void registerMinMaxScaler(Registry& registry);

}  // namespace occam
