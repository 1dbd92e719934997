#pragma once

#include <limits>
#include <optional>

#include "occam/algebra/cholesky.h"
#include "occam/algebra/gram.h"
#include "occam/anomaly/threshold.h"
#include "occam/contract/step.h"

namespace occam {

class Registry;

enum class CovarianceKind { Diagonal, Full };
constexpr auto namesOf(CovarianceKind) { return std::array{"diag", "full"}; }

struct GaussianDetectorOptions {
  CovarianceKind covariance = CovarianceKind::Diagonal;
  double contamination = 0.01;
  std::optional<double> logEpsilon;

  void declare(OptionList& option) {
    option("covariance", covariance,
           "A Gaussian for each feature, or one multivariate Gaussian that knows correlations.");
    option("contamination", contamination, atLeast(0).atMost(0.5),
           "The share of the training examples to flag, until a threshold is selected or set.");
    option("logEpsilon", logEpsilon, "A threshold on log p(x) to begin with instead.");
  }
};

// Σ is held as deviations and correlations, so that nothing depends on the columns' units.
struct GaussianDetectorModel {
  Vector mean;
  Vector deviation;
  // Absent when the features are taken as independent.
  std::optional<Matrix> correlation;
  // Added to the diagonal of a singular correlation matrix, and otherwise 0.
  double ridge = 0;
  double logEpsilon = -std::numeric_limits<double>::infinity();

  void declare(FieldList& field) {
    field("mean", mean, "μ: each feature's mean.");
    field("logEpsilon", logEpsilon, "log ε: an example is flagged when log p(x) is below it.");
    field.internal("deviation", deviation);
    field.internal("correlation", correlation);
    field.internal("ridge", ridge);
  }
  void restore();
  // Works out the density from the saved values. Returns the correlations' least eigenvalue.
  double prepare();

  Vector variance() const { return deviation.cwiseAbs2(); }
  Matrix covariance() const;

  // (x − μ) / σ for each row.
  Matrix standardise(const Eigen::Ref<const Matrix>& X) const;
  Vector logDensities(const Eigen::Ref<const Matrix>& X) const;

  Vector mahalanobis(const Matrix& X) const { return squaredDistances(X); }
  Vector scoreSamples(const Matrix& X) const { return logDensities(X); }
  Integers predict(const Matrix& X) const;
  double score(const Matrix& X, const Labels& y) const;
  ThresholdChoice selectThreshold(const Matrix& Xval, const Labels& yval);
  void setThreshold(double threshold) { logEpsilon = threshold; }

 private:
  Vector squaredDistances(const Eigen::Ref<const Matrix>& X) const;

  Vector inverseDeviation_;
  Cholesky factor_;
  double logPeak_ = 0;
};

class GaussianDetectorTrainer {
 public:
  using Options = GaussianDetectorOptions;
  using Model = GaussianDetectorModel;

  GaussianDetectorTrainer(Options options, Matrix X);
  Step step();
  Model model() const { return model_; }

 private:
  enum class Phase { Moments, Covariance, Threshold };

  void measureColumns(Step& report);
  void sumCovariance(Step& report);
  void finishCovariance(Step& report);
  void scoreExamples(Step& report);

  Options options_;
  Matrix X_;
  Model model_;
  Phase phase_ = Phase::Moments;
  Index rowsDone_ = 0;
  GramSum products_;
  Vector logDensities_;
};

void registerGaussianDetector(Registry& registry);

}  // namespace occam
