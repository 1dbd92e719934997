#pragma once

#include "occam/data/labels.h"
#include "occam/network/mlp_trainer.h"

namespace occam {

class Registry;

// Two classes share one logistic output. More have one each, through softmax.
struct MlpClassifierModel : network::MlpModel {
  Classes classes;

  void declare(FieldList& field) {
    field("classes", classes, "The labels, sorted.");
    MlpModel::declare(field);
  }
  void restore();

  Labels predict(const Matrix& X) const;
  Matrix predictProba(const Matrix& X) const;
  double lossOn(const Matrix& X, const Labels& y) const;
  network::CostGradient gradient(const Matrix& X, const Labels& y) const;
  void partialFit(const Matrix& X, const Labels& y);

 private:
  Vector targetsOf(const Labels& y) const;
  void addClasses(const Classes& incoming);
};

struct MlpRegressorModel : network::MlpModel {
  void restore();

  Vector predict(const Matrix& X) const { return outputs(X).col(0); }
  double lossOn(const Matrix& X, const Vector& y) const { return lossOnTargets(X, y); }
  network::CostGradient gradient(const Matrix& X, const Vector& y) const {
    return gradientOnTargets(X, y);
  }
  void partialFit(const Matrix& X, const Vector& y) { trainOneEpoch(*this, X, y); }
};

class MlpClassifierTrainer : public network::MlpTrainer {
 public:
  using Model = MlpClassifierModel;

  MlpClassifierTrainer(Options given, const Matrix& X, const Labels& y);
  Model model() const { return {trained(), classes_}; }

 private:
  Classes classes_;
};

class MlpRegressorTrainer : public network::MlpTrainer {
 public:
  using Model = MlpRegressorModel;

  MlpRegressorTrainer(Options given, const Matrix& X, const Vector& y);
  Model model() const { return {trained()}; }
};

void registerMlp(Registry& registry);

}  // namespace occam
