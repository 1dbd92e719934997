#include "occam/pca/projection.h"

#include <algorithm>
#include <utility>

#include "occam/algebra/moments.h"

namespace occam {
namespace {

void requireLengthOfRow(const char* name, const Vector& vector, const Matrix& X) {
  if (vector.size() == X.cols()) return;
  fail(ErrorCode::BadInput, name, " has a length of ", vector.size(),
       ", but the rows of X have a length of ", X.cols(), ".");
}

}  // namespace

AxisProjection projectOntoAxis(Matrix X, const Vector& direction,
                               const std::optional<Vector>& through) {
  requireLengthOfRow("direction", direction, X);
  if (through) requireLengthOfRow("through", *through, X);
  const double largest = direction.cwiseAbs().maxCoeff();
  if (largest == 0) fail(ErrorCode::BadInput, "direction is all zeros, so it points nowhere.");
  const Vector axis = Vector(direction / largest).normalized();
  const Vector centre = through ? *through : columnMoments(X).mean;
  double along = 0;
  double across = 0;
  Vector offset;
  for (Index i = 0; i < X.rows(); ++i) {
    Eigen::Map<Vector> point(&X(i, 0), X.cols());
    offset = point - centre;
    const double place = offset.dot(axis);
    along += place * place;
    across += (offset - place * axis).squaredNorm();
    point = centre + place * axis;
  }
  const double count = X.rows();
  return {std::move(X), across / count, along / std::max(count - 1, 1.0),
          along > 0 ? along / (along + across) : 0};
}

}  // namespace occam
