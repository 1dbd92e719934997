#pragma once

#include <memory>
#include <optional>

#include "occam/base/random.h"
#include "occam/contract/step.h"
#include "occam/pca/principal_axes.h"

namespace occam {

class Registry;

enum class SvdSolver { Auto, Full, CovarianceEigh, Arpack, Randomized };
constexpr auto namesOf(SvdSolver) {
  return std::array{"auto", "full", "covariance_eigh", "arpack", "randomized"};
}

struct PcaOptions {
  std::optional<double> nComponents;
  bool whiten = false;
  SvdSolver svdSolver = SvdSolver::Auto;
  Seed randomState = 0;

  void declare(OptionList& option) {
    option("nComponents", nComponents, above(0),
           "How many components to keep, or below 1 the share of the variance. null keeps all.");
    option("whiten", whiten, "Scale each output to a variance of 1.");
    option("svdSolver", svdSolver, "Taken from scikit-learn. Each gives the same exact answer.");
    option("randomState", randomState,
           "Taken from scikit-learn. The answer does not depend on it.");
  }
};

struct PcaModel {
  PcaOptions options;
  Vector mean;
  Matrix components;
  Vector singularValues;
  Vector explainedVarianceRatio;
  double noiseVariance = 0;
  int nSamples = 0;

  void declare(FieldList& field) {
    field("mean", mean, "Each column's mean.");
    field("components", components, "The axes, in rows: orthonormal, greatest variance first.");
    field("singularValues", singularValues, "The root of the sum of squares along each axis.");
    field("explainedVarianceRatio", explainedVarianceRatio, "Each axis's share of the variance.");
    field("noiseVariance", noiseVariance, "The mean variance along the axes that were dropped.");
    field("nSamples", nSamples, "How many examples there were.");
  }
  void restore();

  int nComponents() const { return static_cast<int>(components.rows()); }
  Vector explainedVariance() const { return deviations().cwiseAbs2(); }
  Matrix transform(Matrix X) const;
  Matrix inverseTransform(Matrix Z) const;
  Matrix reconstruct(Matrix X, int count) const;
  Vector explainedVarianceRatioOn(const Matrix& X) const;

 private:
  Vector deviations() const { return singularValues / std::sqrt(nSamples - 1); }
  Matrix project(Matrix X) const;
  Matrix rebuild(const Matrix& coordinates) const;
};

class PcaTrainer {
 public:
  using Options = PcaOptions;
  using Model = PcaModel;

  PcaTrainer(Options options, Matrix X);
  Step step();
  Model model() const;

 private:
  Index wantedCount() const;

  Options options_;
  Matrix X_;
  Index rows_;
  Index mostComponents_;
  ColumnMoments columns_;
  std::unique_ptr<PrincipalAxes> axes_;
  // Known once the variances are.
  Index wanted_ = 0;
};

void registerPca(Registry& registry);

}  // namespace occam
