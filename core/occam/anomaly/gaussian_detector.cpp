#include "occam/anomaly/gaussian_detector.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "occam/algebra/moments.h"
#include "occam/algebra/whiten.h"
#include "occam/base/limits.h"
#include "occam/base/random.h"
#include "occam/contract/registry.h"
#include "occam/metrics/classification.h"

namespace occam {
namespace {

using Limits = std::numeric_limits<double>;

// A correlation matrix with an eigenvalue below this cannot be told from a singular one.
constexpr double leastEigenvalue = 1e-13;
constexpr double firstRidge = 1e-9;

// A constant feature gets a narrow bell, sized by its value, so that any real change stands out.
double deviationOfConstant(double value) { return 1e-6 * (value == 0 ? 1 : std::abs(value)); }

// Inverse iteration. Rounding can leave every pivot of a singular matrix looking sound.
double estimateSmallestEigenvalue(const Cholesky& factor) {
  Vector probe = Random(0).normal(1, factor.lower().rows()).row(0);
  for (int round = 0; round < 3; ++round) probe = factor.solve(probe / probe.norm());
  const double growth = probe.norm();
  return growth > 0 ? 1 / growth : 0;
}

}  // namespace

void GaussianDetectorModel::restore() {
  const Index n = mean.size();
  requireIntact(n > 0 && deviation.size() == n && deviation.minCoeff() >= 0 &&
                    deviation.allFinite() && mean.allFinite() &&
                    (!correlation || (correlation->rows() == n && correlation->cols() == n)),
                "means and variances");
  requireIntact(prepare() > 0 && std::isfinite(logPeak_), "correlations");
}

double GaussianDetectorModel::prepare() {
  inverseDeviation_.resize(mean.size());
  logPeak_ = -0.5 * mean.size() * std::log(2 * std::numbers::pi);
  for (Index j = 0; j < mean.size(); ++j) {
    const double sigma = deviation[j] > 0 ? deviation[j] : deviationOfConstant(mean[j]);
    inverseDeviation_[j] = 1 / std::max(sigma, Limits::min());
    logPeak_ += std::log(inverseDeviation_[j]);
  }
  if (!correlation) return 1;
  Matrix widened = *correlation;
  widened.diagonal().array() += ridge;
  factor_ = Cholesky(std::move(widened));
  if (!factor_.succeeded()) return 0;
  logPeak_ -= factor_.logDeterminant() / 2;
  return estimateSmallestEigenvalue(factor_);
}

Matrix GaussianDetectorModel::covariance() const {
  const Index n = mean.size();
  requireRoomFor("The covariance matrix", n, n);
  Matrix sigma = correlation.value_or(Matrix::Identity(n, n));
  for (Index i = 0; i < n; ++i) {
    for (Index j = 0; j <= i; ++j) {
      sigma(i, j) = sigma(j, i) = sigma(i, j) * deviation[i] * deviation[j];
    }
  }
  return sigma;
}

Matrix GaussianDetectorModel::standardise(const Eigen::Ref<const Matrix>& X) const {
  Matrix Z(X.rows(), X.cols());
  for (Index i = 0; i < X.rows(); ++i) {
    Z.row(i) = (X.row(i) - mean.transpose()).cwiseProduct(inverseDeviation_.transpose());
  }
  return Z;
}

// (x − μ)ᵀ Σ⁻¹ (x − μ), which is |L⁻¹ z|² for the standardised z and correlations L Lᵀ.
Vector GaussianDetectorModel::squaredDistances(const Eigen::Ref<const Matrix>& X) const {
  requireColumns(X.cols(), mean.size());
  Vector distances(X.rows());
  for (Index first = 0; first < X.rows(); first += GramSum::blockRows) {
    const Index height = std::min(Index{GramSum::blockRows}, X.rows() - first);
    Matrix Z = standardise(X.middleRows(first, height));
    if (correlation) whitenRows(factor_, Z);
    // Even a distance too great to hold stays finite.
    for (Index i = 0; i < height; ++i) {
      const double distance = Z.row(i).squaredNorm();
      distances[first + i] = distance < Limits::max() ? distance : Limits::max();
    }
  }
  return distances;
}

Vector GaussianDetectorModel::logDensities(const Eigen::Ref<const Matrix>& X) const {
  return logPeak_ - 0.5 * squaredDistances(X).array();
}

Integers GaussianDetectorModel::predict(const Matrix& X) const {
  return (logDensities(X).array() < logEpsilon).cast<int>();
}

double GaussianDetectorModel::score(const Matrix& X, const Labels& y) const {
  return f1Score(y, {{0.0, 1.0}, predict(X)});
}

ThresholdChoice GaussianDetectorModel::selectThreshold(const Matrix& Xval, const Labels& yval) {
  const ThresholdChoice choice = bestThreshold(logDensities(Xval), yval, logPeak_);
  logEpsilon = choice.logEpsilon;
  return choice;
}

GaussianDetectorTrainer::GaussianDetectorTrainer(Options options, Matrix X)
    : options_(options), X_(std::move(X)), logDensities_(X_.rows()) {
  if (options.logEpsilon) model_.logEpsilon = *options.logEpsilon;
  if (options.covariance == CovarianceKind::Full) products_ = GramSum(X_.cols());
}

Step GaussianDetectorTrainer::step() {
  Step report;
  if (phase_ == Phase::Moments) {
    measureColumns(report);
  } else if (phase_ == Phase::Covariance) {
    sumCovariance(report);
  } else {
    scoreExamples(report);
  }
  if (phase_ == Phase::Threshold && options_.logEpsilon) report.status = Status::Finished;
  return report;
}

void GaussianDetectorTrainer::measureColumns(Step& report) {
  report = {"moments", {{"examples", double(X_.rows())}}};
  const ColumnMoments columns = columnMoments(X_);
  model_.mean = columns.mean;
  model_.deviation = columns.deviation;
  for (Index j = 0; j < X_.cols(); ++j) {
    if (!columns.isConstant(j)) continue;
    model_.deviation[j] = 0;
    if (!report.warnings.empty()) continue;
    report.warnings.push_back(
        {"singular-covariance",
         sentence("Σ is singular: column ", j,
                  " is constant, so any change in it counts as an anomaly. Remove constant "
                  "columns, or add examples.")});
  }
  model_.prepare();
  phase_ = options_.covariance == CovarianceKind::Full ? Phase::Covariance : Phase::Threshold;
}

void GaussianDetectorTrainer::sumCovariance(Step& report) {
  const Index end = std::min(X_.rows(), rowsDone_ + rowsPerStep(X_.cols()));
  while (rowsDone_ < end) {
    const Index height = std::min(Index{GramSum::blockRows}, end - rowsDone_);
    products_.add(model_.standardise(X_.middleRows(rowsDone_, height)));
    rowsDone_ += height;
  }
  report = {"covariance", {{"examples", double(rowsDone_)}}};
  if (rowsDone_ == X_.rows()) finishCovariance(report);
}

void GaussianDetectorTrainer::finishCovariance(Step& report) {
  model_.correlation = std::exchange(products_, GramSum()).total() / X_.rows();
  model_.correlation->diagonal().setOnes();
  phase_ = Phase::Threshold;
  rowsDone_ = 0;

  const bool hasTooFewRows = X_.rows() <= (model_.deviation.array() > 0).count();
  if (!hasTooFewRows && model_.prepare() >= leastEigenvalue) return;
  model_.ridge = firstRidge;
  while (model_.prepare() < leastEigenvalue && model_.ridge < 1) model_.ridge *= 10;
  const std::string cause =
      hasTooFewRows ? sentence("there are ", X_.rows(), " examples for ", X_.cols(), " features")
                    : "one column is a combination of others";
  report.warnings.push_back(
      {"singular-covariance",
       sentence("Σ is singular: ", cause,
                ", so anything off the flat that holds the examples counts as an anomaly. Remove "
                "redundant columns, add examples, or use covariance: 'diag'.")});
}

void GaussianDetectorTrainer::scoreExamples(Step& report) {
  const Index left = X_.rows() - rowsDone_;
  const Index height = model_.correlation ? std::min(left, rowsPerStep(X_.cols())) : left;
  logDensities_.segment(rowsDone_, height) = model_.logDensities(X_.middleRows(rowsDone_, height));
  rowsDone_ += height;
  report = {"threshold", {{"examples", double(rowsDone_)}}};
  if (rowsDone_ < X_.rows()) return;
  model_.logEpsilon = thresholdFlagging(options_.contamination, logDensities_);
  report.status = Status::Finished;
}

void registerGaussianDetector(Registry& registry) {
  using Model = GaussianDetectorModel;
  registry
      .algorithm<GaussianDetectorTrainer, Matrix>(
          "GaussianAnomalyDetector", Role::Detector, {"X"},
          "Fits a Gaussian to normal examples, and flags those that it finds improbable.")
      .property("variance", &Model::variance,
                "σ²: each feature's variance, dividing by the number of examples.")
      .property("covariance", &Model::covariance, "Σ, which is diagonal unless 'full' was chosen.")
      .query("scoreSamples", &Model::scoreSamples, {"X"}, "log p(x) for each example.")
      .query("mahalanobis", &Model::mahalanobis, {"X"}, "(x − μ)ᵀ Σ⁻¹ (x − μ) for each example.")
      .query("predict", &Model::predict, {"X"}, "1 for an anomaly, where p(x) < ε, and else 0.")
      .query("score", &Model::score, {"X", "y"}, "The F1 score of the predictions.")
      .update("selectThreshold", &Model::selectThreshold, {"Xval", "yval"},
              "Finds and keeps the ε with the best F1. yval is 1 or true for an anomaly.")
      .update("setThreshold", &Model::setThreshold, {"logEpsilon"}, "Sets log ε by hand.");
}

}  // namespace occam
