#include "occam/preparation/standard_scaler.h"

#include "occam/algebra/moments.h"
#include "occam/contract/registry.h"

namespace occam {

void StandardScalerModel::restore() {
  requireIntact(mean.size() > 0 && var.size() == mean.size() && scale.size() == mean.size() &&
                    scale.minCoeff() > 0,
                "means and scales");
}

Features StandardScalerModel::rescale(const Features& X, bool isInverse) const {
  requireColumns(X.cols(), mean.size());
  if (X.sparse() && !options.withMean) {
    Sparse result = *X.sparse();
    for (size_t k = 0; k < result.data.size(); ++k) {
      const double unit = scale[result.indices[k]];
      result.data[k] = isInverse ? result.data[k] * unit : result.data[k] / unit;
    }
    return result;
  }
  Matrix result = X.dense() ? *X.dense() : X.sparse()->toDense();
  const Vector centre = options.withMean ? mean : Vector::Zero(mean.size());
  for (Index i = 0; i < result.rows(); ++i) {
    Eigen::Map<Vector> row(&result(i, 0), result.cols());
    if (isInverse) {
      row = row.cwiseProduct(scale) + centre;
    } else {
      row = (row - centre).cwiseQuotient(scale);
    }
  }
  return result;
}

Features StandardScalerModel::transform(const Features& X) const { return rescale(X, false); }

Features StandardScalerModel::inverseTransform(const Features& X) const { return rescale(X, true); }

Step StandardScalerTrainer::step() {
  const ColumnMoments columns =
      X_.dense() ? columnMoments(*X_.dense()) : columnMoments(*X_.sparse());
  model_.mean = columns.mean;
  model_.var = columns.deviation.cwiseAbs2();
  model_.scale = columns.deviation;
  for (Index j = 0; j < X_.cols(); ++j) {
    const bool hasSpread = !columns.isConstant(j) && columns.deviation[j] > 0;
    if (!model_.options.withStd || !hasSpread) model_.scale[j] = 1;
  }
  return {"measure", {{"examples", double(X_.rows())}}, Status::Finished};
}

void registerStandardScaler(Registry& registry) {
  using Model = StandardScalerModel;
  registry
      .algorithm<StandardScalerTrainer, Features>(
          "StandardScaler", Role::Transformer, {"X"},
          "Gives each column a mean of 0 and a standard deviation of 1.")
      .query("transform", &Model::transform, {"X"}, "(x − mean) / scale.")
      .query("inverseTransform", &Model::inverseTransform, {"X"}, "Back to the original units.");
}

}  // namespace occam
