#include "occam/pca/projection.h"

#include <algorithm>
#include <utility>

#include "occam/algebra/moments.h"

namespace occam {

AxisProjection projectOntoAxis(Matrix X, const Vector& direction) {
  if (direction.size() != X.cols()) {
    fail(ErrorCode::BadInput, "direction has a length of ", direction.size(),
         ", but the rows of X have a length of ", X.cols(), ".");
  }
  const double largest = direction.cwiseAbs().maxCoeff();
  if (largest == 0) fail(ErrorCode::BadInput, "direction is all zeros, so it points nowhere.");
  const Vector axis = Vector(direction / largest).normalized();
  const Vector mean = columnMoments(X).mean;
  double along = 0;
  double across = 0;
  Vector offset;
  for (Index i = 0; i < X.rows(); ++i) {
    Eigen::Map<Vector> point(&X(i, 0), X.cols());
    offset = point - mean;
    const double place = offset.dot(axis);
    along += place * place;
    across += (offset - place * axis).squaredNorm();
    point = mean + place * axis;
  }
  const double count = X.rows();
  return {std::move(X), across / count, along / std::max(count - 1, 1.0),
          along > 0 ? along / (along + across) : 0};
}

}  // namespace occam
