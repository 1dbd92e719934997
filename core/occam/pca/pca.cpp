#include "occam/pca/pca.h"

#include <algorithm>
#include <cmath>

#include "occam/algebra/descending_order.h"
#include "occam/base/limits.h"
#include "occam/contract/registry.h"
#include "occam/pca/projection.h"

namespace occam {

void PcaModel::restore() {
  requireIntact(mean.size() > 0 && components.cols() == mean.size() && nSamples >= 2 &&
                    singularValues.size() == components.rows() &&
                    explainedVarianceRatio.size() == components.rows(),
                "mean, components and variances");
}

Matrix PcaModel::project(Matrix X) const {
  requireColumns(X.cols(), mean.size());
  requireRoomFor("The projection", X.rows(), components.rows());
  X.rowwise() -= mean.transpose();
  return X * components.transpose();
}

Matrix PcaModel::rebuild(const Matrix& coordinates) const {
  requireRoomFor("The rebuilt table", coordinates.rows(), mean.size());
  Matrix X = coordinates * components;
  X.rowwise() += mean.transpose();
  return X;
}

Matrix PcaModel::transform(Matrix X) const {
  Matrix Z = project(std::move(X));
  if (!options.whiten) return Z;
  // An axis with no variance holds only rounding, which must not be magnified.
  const Vector factors = deviations().unaryExpr([](double x) { return x > 0 ? 1 / x : 0; });
  Z.array().rowwise() *= factors.array().transpose();
  return Z;
}

Matrix PcaModel::inverseTransform(Matrix Z) const {
  if (Z.cols() != nComponents()) {
    fail(ErrorCode::BadInput, "Z has ", Z.cols(), Z.cols() == 1 ? " column" : " columns",
         ", but the model has ", nComponents(),
         nComponents() == 1 ? " component." : " components.");
  }
  if (options.whiten) Z.array().rowwise() *= deviations().array().transpose();
  return rebuild(Z);
}

Matrix PcaModel::reconstruct(Matrix X, int count) const {
  if (count < 0 || count > nComponents()) {
    fail(ErrorCode::BadInput, "count must be from 0 to ", nComponents(), ", but is ", count, ".");
  }
  Matrix Z = project(std::move(X));
  Z.rightCols(nComponents() - count).setZero();
  return rebuild(Z);
}

Vector PcaModel::explainedVarianceRatioOn(const Matrix& X) const {
  const Matrix Z = project(X);
  Vector along = Vector::Zero(Z.cols());
  double total = 0;
  for (Index i = 0; i < X.rows(); ++i) {
    for (Index k = 0; k < Z.cols(); ++k) along[k] += Z(i, k) * Z(i, k);
    for (Index j = 0; j < X.cols(); ++j) total += (X(i, j) - mean[j]) * (X(i, j) - mean[j]);
  }
  for (double& squares : along) squares = total > 0 ? squares / total : 0;
  return along;
}

PcaTrainer::PcaTrainer(Options options, Matrix X)
    : options_(options),
      X_(std::move(X)),
      rows_(X_.rows()),
      mostComponents_(std::min(rows_, X_.cols())) {
  if (rows_ < 2) {
    fail(ErrorCode::BadInput, "X has 1 row, but PCA needs at least 2 to measure a variance.");
  }
  const double asked = options.nComponents.value_or(1);
  if (asked > 1 && (asked != std::floor(asked) || asked > mostComponents_)) {
    fail(ErrorCode::BadOption, "PCA.nComponents is ", asked, ", but X is ", rows_, " × ", X_.cols(),
         ". Give a whole number up to ", mostComponents_, ", or a share below 1.");
  }
}

// For a share, the fewest components that hold it.
Index PcaTrainer::wantedCount() const {
  const double asked = options_.nComponents.value_or(mostComponents_);
  if (asked >= 1) return static_cast<Index>(asked);
  const Vector shares = axes_->shares();
  const double enough = (asked - 1e-14) * shares.sum();
  Index count = 1;
  for (double held = shares[0]; held < enough && count < mostComponents_;) held += shares[count++];
  return count;
}

Step PcaTrainer::step() {
  using Stage = PrincipalAxes::Stage;
  Step report;
  if (columns_.mean.size() == 0) {
    report.phase = "mean";
    columns_ = columnMoments(X_);
  } else if (!axes_) {
    report.phase = "centre";
    axes_ = std::make_unique<PrincipalAxes>(std::move(X_), columns_);
  } else {
    const Stage stage = axes_->stage();
    report.phase = std::array{"covariance", "eigenvalues", "components"}[size_t(stage)];
    if (stage == Stage::Extract && wanted_ == 0) wanted_ = wantedCount();
    axes_->advance(wanted_);
  }

  const Index found = axes_ ? axes_->foundCount() : 0;
  const double retained = found > 0 ? axes_->shares().head(found).sum() : 0;
  report.metrics = {{"components", double(found)}, {"retained", std::min(retained, 1.0)}};
  if (found == 0 || found < wanted_) return report;
  report.status = Status::Finished;
  if (retained == 0) {
    report.warnings.push_back(
        {"no-variance", "Every row of X is the same, so the components are arbitrary."});
  }
  return report;
}

PcaModel PcaTrainer::model() const {
  Model model{options_, columns_.mean, Matrix(0, columns_.mean.size())};
  model.nSamples = static_cast<int>(rows_);
  if (!axes_ || axes_->foundCount() == 0) return model;

  const Index found = axes_->foundCount();
  const Vector shares = axes_->shares();
  const double spread = axes_->totalSpread();
  // An axis that held only rounding now counts as 0, which may move it down the order.
  const Integers order = descendingOrder(shares.head(found));
  model.components = axes_->axes()(order, Eigen::placeholders::all);
  model.explainedVarianceRatio = shares(order);
  model.singularValues = spread * model.explainedVarianceRatio.cwiseSqrt();
  if (const Index dropped = mostComponents_ - found; dropped > 0) {
    const double share = shares.segment(found, dropped).mean();
    model.noiseVariance = share * spread * spread / (rows_ - 1);
  }
  return model;
}

void registerPca(Registry& registry) {
  using Model = PcaModel;
  registry
      .algorithm<PcaTrainer, Matrix>("PCA", Role::Transformer, {"X"},
                                     "Finds the axes along which the examples vary most.")
      .property("nComponents", &Model::nComponents, "How many components were kept.")
      .property("explainedVariance", &Model::explainedVariance,
                "The variance along each axis, dividing by one less than the number of examples.")
      .query("transform", &Model::transform, {"X"}, "Each example's place along the axes.")
      .query("inverseTransform", &Model::inverseTransform, {"Z"},
             "From places along the axes back to the original columns.")
      .query("reconstruct", &Model::reconstruct, {"X", "count"},
             "Each example as rebuilt from only the first `count` components.")
      .query("explainedVarianceRatioOn", &Model::explainedVarianceRatioOn, {"X"},
             "The share along each axis of these examples' spread about the training mean.");
  registry.function("projectOntoAxis", &projectOntoAxis, {"X", "direction", "through"},
                    "Drops the examples onto a line through their mean, or through a given point.");
}

}  // namespace occam
