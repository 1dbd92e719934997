#include "occam/recommend/prior.h"

#include "occam/algebra/gram.h"

namespace occam {
namespace {

constexpr double weightPenalty = 5;
// How many rows the first guess counts for. It keeps a handful of ratings from ruling a factor out.
constexpr double guessWeight = 0.5;

}  // namespace

[[clang::minsize]] Prior::Prior(Matrix features, const RowVector& guessedVariance)
    : features_(std::move(features)),
      weights_(Matrix::Zero(features_.cols(), guessedVariance.size())),
      mean_(Matrix::Zero(features_.rows(), guessedVariance.size())),
      guessedVariance_(guessedVariance),
      variance_(guessedVariance) {
  Matrix system = gram(features_);
  system.diagonal().array() += weightPenalty;
  normalEquations_.factor(system);
}

void Prior::update(const Matrix& values, const Matrix& uncertainties) {
  const Index width = variance_.size();
  const Matrix learned = values.leftCols(width);
  if (normalEquations_.succeeded()) {
    Matrix sums = learned.transpose() * features_;
    for (Index j = 0; j < width; ++j) normalEquations_.solveInPlace(sums.row(j).data());
    weights_ = sums.transpose();
    mean_.noalias() = features_ * weights_;
  }
  // MacKay's rule: the squared departures from the mean, over the number that the data determined.
  RowVector departures = guessWeight * guessedVariance_;
  RowVector remaining = RowVector::Zero(width);
  for (Index row = 0; row < values.rows(); ++row) {
    departures += (learned.row(row) - mean_.row(row)).cwiseAbs2();
    remaining += uncertainties.row(row).head(width);
  }
  const auto determined = (double(values.rows()) - remaining.array() / variance_.array()).max(0);
  variance_ = departures.array() / (determined + guessWeight);
}

}  // namespace occam
