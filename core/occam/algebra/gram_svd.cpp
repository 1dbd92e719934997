#include "occam/algebra/gram_svd.h"

#include <algorithm>
#include <utility>

namespace occam {
namespace {

// An eigenvalue that is this share of the largest still has ten correct digits.
constexpr double sharpShare = 1e-6;
// Below this share of the very largest, the squares of the entries come near to underflow.
constexpr double negligibleShare = 1e-200;

// Enough vectors to be worth a step, in whole bundles.
Index batchSize(Index size) {
  return SymmetricEigensolver::vectorsAtOnce * std::clamp<Index>(1000 / size, 1, 4);
}

}  // namespace

GramSvd::GramSvd(Matrix rows, Index cols, RowVector centre)
    : rows_(std::move(rows)), cols_(cols), centre_(std::move(centre)), gram_(cols) {}

Matrix GramSvd::advance(Index wanted) {
  if (stage_ == Stage::Multiply) {
    multiplyMoreRows();
  } else if (stage_ == Stage::Diagonalise) {
    diagonalise();
  } else if (found_ < sharpEnd_) {
    return extract(wanted);
  } else {
    gatherBlurred();
  }
  return {};
}

void GramSvd::multiplyMoreRows() {
  const bool isFirstRound = roundStart_ == 0;
  const Index width = isFirstRound ? cols_ : blurred_.rows();
  const Index end = std::min(rows_.rows(), rowsDone_ + rowsPerStep(cols_));
  while (rowsDone_ < end) {
    auto block = rows_.middleRows(rowsDone_, std::min(Index{GramSum::blockRows}, end - rowsDone_));
    if (!isFirstRound) {
      const Matrix centred = block.leftCols(cols_).rowwise() - centre_;
      block.leftCols(width) = Matrix(centred * blurred_.transpose());
    }
    gram_.add(block.leftCols(width));
    rowsDone_ += block.rows();
  }
  if (rowsDone_ < rows_.rows()) return;

  cols_ = width;
  if (!isFirstRound) centre_.setZero(width);
  Matrix scatter = std::exchange(gram_, GramSum()).total();
  for (Index j = 0; j < width; ++j) scatter.row(j) -= (rows_.rows() * centre_[j]) * centre_;
  solver_ = std::make_unique<SymmetricEigensolver>(scatter);
  stage_ = Stage::Diagonalise;
}

void GramSvd::diagonalise() {
  if (!solver_->advance()) return;
  squares_.conservativeResize(roundStart_ + cols_);
  squares_.tail(cols_) = solver_->values().cwiseMax(0);
  const double largest = squares_[roundStart_];
  const double leastSharp = largest > negligibleShare * squares_[0] ? sharpShare * largest : 0;
  sharpEnd_ = roundStart_ + (squares_.tail(cols_).array() >= leastSharp).count();
  stage_ = Stage::Extract;
}

Matrix GramSvd::extract(Index wanted) {
  const Index count = std::min({batchSize(cols_), wanted - found_, sharpEnd_ - found_});
  const Matrix vectors = solver_->vectors(found_ - roundStart_, count);
  found_ += count;
  return roundStart_ == 0 ? vectors : Matrix(vectors * axes_);
}

void GramSvd::gatherBlurred() {
  const Index total = squares_.size() - sharpEnd_;
  const Index count = std::min(batchSize(cols_), total - gathered_);
  if (gathered_ == 0) blurred_.resize(total, cols_);
  blurred_.middleRows(gathered_, count) =
      solver_->vectors(sharpEnd_ - roundStart_ + gathered_, count);
  gathered_ += count;
  if (gathered_ < total) return;

  axes_ = roundStart_ == 0 ? blurred_ : Matrix(blurred_ * axes_);
  roundStart_ = sharpEnd_;
  gathered_ = rowsDone_ = 0;
  gram_ = GramSum(total);
  stage_ = Stage::Multiply;
}

}  // namespace occam
