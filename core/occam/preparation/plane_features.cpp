#include "occam/preparation/plane_features.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "occam/base/limits.h"
#include "occam/contract/registry.h"

namespace occam {
namespace {

constexpr size_t featureCount = 7;

Matrix planeFeatures(const Matrix& X) {
  if (X.cols() != 2) fail(ErrorCode::BadInput, "X must have 2 columns, but has ", X.cols(), ".");
  requireRoomFor("The table of features", X.rows(), featureCount);
  Matrix features(X.rows(), Index{featureCount});
  for (Index i = 0; i < X.rows(); ++i) {
    const double x = X(i, 0);
    const double y = X(i, 1);
    const std::array<double, featureCount> row{x, y, x * x, y * y, x * y, std::sin(x), std::sin(y)};
    std::ranges::copy(row, &features(i, 0));
  }
  return features;
}

}  // namespace

void registerPlaneFeatures(Registry& registry) {
  registry.function("planeFeatures", &planeFeatures, {"X"},
                    "For each point, x₁, x₂, x₁², x₂², x₁x₂, sin x₁ and sin x₂.");
}

}  // namespace occam
