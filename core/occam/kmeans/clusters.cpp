#include "occam/kmeans/clusters.h"

#include <algorithm>

#include "occam/distance/distance.h"

namespace occam {

void Clusters::start(const Matrix& centres, const Integers& labels) {
  centres_ = centres;
  labels_ = labels;
  recount();
}

int Clusters::relabel(const Integers& nearest) {
  int moved = 0;
  for (Index i = 0; i < X_.rows(); ++i) {
    if (nearest[i] == labels_[i]) continue;
    inertia_ += tally(i, labels_[i], -1) + tally(i, nearest[i], 1);
    labels_[i] = nearest[i];
    ++moved;
  }
  recountIfImprecise();
  return moved;
}

double Clusters::moveCentresToMeans() {
  double squaredShift = 0;
  do {
    double gain = 0;
    for (Index c = 0; c < centres_.rows(); ++c) {
      const double size = sizes_[c];
      if (size == 0) continue;
      for (Index j = 0; j < centres_.cols(); ++j) {
        const double mean = centres_(c, j) + pulls_(c, j) / size;
        const double shift = mean - centres_(c, j);
        gain += shift * (2 * pulls_(c, j) - size * shift);
        squaredShift += shift * shift;
        pulls_(c, j) -= size * shift;
        centres_(c, j) = mean;
      }
    }
    inertia_ -= std::max(gain, 0.0);
  } while (recountIfImprecise());
  return squaredShift;
}

bool Clusters::reseedEmpty() {
  Vector distances(X_.rows());
  for (Index i = 0; i < X_.rows(); ++i) distances[i] = squaredDistance(X_, i, centres_, labels_[i]);
  for (int c = 0; c < centres_.rows(); ++c) {
    if (sizes_[c] > 0) continue;
    Index farthest = 0;
    for (Index i = 0; i < X_.rows(); ++i) {
      if (sizes_[labels_[i]] == 1) distances[i] = 0;
      if (distances[i] > distances[farthest]) farthest = i;
    }
    if (distances[farthest] == 0) return false;
    inertia_ += tally(farthest, labels_[farthest], -1);
    centres_.row(c) = X_.row(farthest);
    pulls_.row(c).setZero();
    sizes_[c] = 1;
    labels_[farthest] = c;
  }
  return true;
}

void Clusters::deleteEmpty() {
  Integers renumbered(centres_.rows());
  int kept = 0;
  for (Index c = 0; c < centres_.rows(); ++c) {
    renumbered[c] = kept;
    if (sizes_[c] > 0) centres_.row(kept++) = centres_.row(c);
  }
  centres_ = Matrix(centres_.topRows(kept));
  for (int& label : labels_) label = renumbered[label];
  const double unchanged = inertia_;
  recount();
  inertia_ = unchanged;
}

double Clusters::tally(Index point, int cluster, int sign) {
  const double* x = rowOf(X_, point);
  const double* centre = rowOf(centres_, cluster);
  double* pull = &pulls_(cluster, 0);
  const Index columns = X_.cols();
  for (Index j = 0; j < columns; ++j) pull[j] += sign * (x[j] - centre[j]);
  sizes_[cluster] += sign;
  return sign * sumOver<Squared>(x, centre, columns);
}

void Clusters::recount() {
  sizes_.setZero(centres_.rows());
  pulls_.setZero(centres_.rows(), centres_.cols());
  inertia_ = 0;
  for (Index i = 0; i < X_.rows(); ++i) inertia_ += tally(i, labels_[i], 1);
  inertiaAtRecount_ = inertia_;
}

// A total that has shrunk a hundredfold by subtraction has lost two digits.
bool Clusters::recountIfImprecise() {
  if (inertia_ >= inertiaAtRecount_ / 100) return false;
  const double before = inertiaAtRecount_;
  recount();
  return inertia_ < before / 2;
}

}  // namespace occam
