#include "occam/recommend/factorization.h"

#include <algorithm>
#include <cmath>

#include "occam/base/limits.h"

namespace occam {

Side::Side(Sparse rows, Index factorCount) : ratings(std::move(rows)) {
  requireRoomFor("The table of factors", ratings.rows(), factorCount + 1.0);
  values = variances = Matrix::Zero(ratings.rows(), factorCount + 1);
  penalty = RowVector::Ones(factorCount + 1);
}

double Side::penaltyTotal() const {
  const Index learned = learnsFactors ? values.cols() : 1;
  double total = 0;
  for (Index row = 0; row < values.rows(); ++row) {
    total += values.row(row).head(learned).cwiseAbs2().dot(penalty.head(learned));
  }
  return total;
}

Factorization::Factorization(Sparse ratings, Index factorCount)
    : users(std::move(ratings), factorCount), items(users.ratings.transposed(), factorCount) {
  const double meanSquare = entriesOf(users.ratings).squaredNorm() / std::ssize(users.ratings.data);
  if (meanSquare > 0) typicalRating = std::sqrt(meanSquare);
}

Vector Factorization::errors() const {
  Vector all(std::ssize(users.ratings.data));
  double* next = all.data();
  for (Index user = 0; user < users.ratings.rows(); ++user) {
    users.ratings.forEachIn(
        user, [&](int item, double rating) { *next++ = predict(user, item) - rating; });
  }
  return all;
}

double Factorization::cost(const Vector& errors) const {
  return (errors.squaredNorm() + users.penaltyTotal() + items.penaltyTotal()) / 2;
}

double Factorization::noiseIn(const Vector& errors) const {
  return std::max(errors.squaredNorm() / errors.size(), 1e-5 * typicalRating * typicalRating);
}

void Factorization::setPenalty(double alpha) {
  users.penalty.setConstant(std::max(alpha, noPenalty));
  items.penalty = users.penalty;
}

}  // namespace occam
