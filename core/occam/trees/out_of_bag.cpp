#include "occam/trees/out_of_bag.h"

#include <algorithm>

#include "occam/base/limits.h"
#include "occam/contract/scores.h"

namespace occam {

OutOfBag::OutOfBag(Matrix X, Index outputCount)
    : X_(std::move(X)), voteCounts_(Integers::Zero(X_.rows())) {
  requireRoomFor("The table of out-of-bag votes", X_.rows(), outputCount);
  sums_ = Matrix::Zero(X_.rows(), outputCount);
}

void OutOfBag::addVotes(const Trees& tree, const Vector& timesDrawn) {
  std::vector<int> unseen;
  for (int row = 0; row < X_.rows(); ++row) {
    if (timesDrawn[row] > 0) continue;
    unseen.push_back(row);
    ++voteCounts_[row];
  }
  tree.addVotes(X_, unseen, Integers::Zero(std::ssize(unseen)), sums_);
}

Matrix OutOfBag::meanVotes() const {
  Matrix means = sums_;
  for (Index row = 0; row < means.rows(); ++row) means.row(row) /= std::max(voteCounts_[row], 1);
  return means;
}

Index OutOfBag::countWithoutVotes() const { return (voteCounts_.array() == 0).count(); }

std::optional<double> OutOfBag::score(const TrainingSet& set) const {
  const Index count = X_.rows() - countWithoutVotes();
  if (count == 0) return std::nullopt;
  if (set.hasClasses()) {
    const Integers winners = argmaxRows(sums_);
    const auto isRight = winners.array() == set.labels.codes.array() && voteCounts_.array() > 0;
    return static_cast<double>(isRight.count()) / static_cast<double>(count);
  }
  Vector truth(count);
  Vector predicted(count);
  for (Index row = 0, next = 0; row < X_.rows(); ++row) {
    if (voteCounts_[row] == 0) continue;
    truth[next] = set.unscaleTarget(set.targets[row]);
    predicted[next++] = sums_(row, 0) / voteCounts_[row];
  }
  return rSquared(truth, predicted);
}

}  // namespace occam
