#include "occam/preparation/min_max_scaler.h"

#include "occam/algebra/moments.h"
#include "occam/contract/registry.h"

namespace occam {

void MinMaxScalerModel::restore() {
  requireIntact(options.isValid() && dataMin.size() > 0 && dataMax.size() == dataMin.size(),
                "ranges");
}

Vector MinMaxScalerModel::divisors() const {
  Vector ranges = dataRange();
  for (Index j = 0; j < ranges.size(); ++j) {
    if (differOnlyByRounding(dataMin[j], dataMax[j])) ranges[j] = 1;
  }
  return ranges;
}

Matrix MinMaxScalerModel::transform(Matrix X) const {
  requireColumns(X.cols(), dataMin.size());
  const Vector ranges = divisors();
  const double low = options.featureRange[0];
  for (Index i = 0; i < X.rows(); ++i) {
    Eigen::Map<Vector> row(&X(i, 0), X.cols());
    // Subtracting first keeps the digits of a column with a large offset.
    row = (row - dataMin).cwiseQuotient(ranges).array() * targetRange() + low;
    if (options.clip) row = row.cwiseMax(low).cwiseMin(options.featureRange[1]);
  }
  return X;
}

Matrix MinMaxScalerModel::inverseTransform(Matrix X) const {
  requireColumns(X.cols(), dataMin.size());
  const Vector stretch = divisors() / targetRange();
  for (Index i = 0; i < X.rows(); ++i) {
    Eigen::Map<Vector> row(&X(i, 0), X.cols());
    row = (row.array() - options.featureRange[0]) * stretch.array() + dataMin.array();
  }
  return X;
}

MinMaxScalerTrainer::MinMaxScalerTrainer(Options options, Matrix X)
    : X_(std::move(X)), model_{std::move(options)} {
  if (model_.options.isValid()) return;
  fail(ErrorCode::BadOption, "MinMaxScaler.featureRange must be two rising numbers, like [0, 1].");
}

Step MinMaxScalerTrainer::step() {
  const ColumnMoments columns = columnMoments(X_);
  model_.dataMin = columns.lowest;
  model_.dataMax = columns.highest;
  return {"measure", {{"examples", double(X_.rows())}}, Status::Finished};
}

void registerMinMaxScaler(Registry& registry) {
  using Model = MinMaxScalerModel;
  registry
      .algorithm<MinMaxScalerTrainer, Matrix>("MinMaxScaler", Role::Transformer, {"X"},
                                              "Stretches each column to run from 0 to 1.")
      .property("dataRange", &Model::dataRange, "Each column's highest value less its lowest.")
      .property("scale", &Model::scale, "What each column is multiplied by.")
      .query("transform", &Model::transform, {"X"},
             "(x − dataMin) × scale, plus the range's start.")
      .query("inverseTransform", &Model::inverseTransform, {"X"}, "Back to the original units.");
}

}  // namespace occam
