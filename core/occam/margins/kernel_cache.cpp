#include "occam/margins/kernel_cache.h"

#include <algorithm>

#include "occam/base/error.h"

namespace occam {

KernelCache::KernelCache(const Kernel& kernel, const Examples& X, const Labels& y, double bytes)
    : X_(X),
      origin_(originFor(kernel, X)),
      members_(y.classCount()),
      ownClassParts_(y.size()),
      roomForRows_(bytes / sizeof(double)),
      roomForParts_(y.classCount() > 2 ? roomForRows_ / 3 : 0) {
  roomForRows_ -= roomForParts_;
  for (int i = 0; i < y.size(); ++i) members_[y.codes[i]].push_back(i);
  for (const auto& rows : members_) landmarks_.push_back(makeLandmarks(kernel, X, rows, origin_));
}

void KernelCache::choosePair(int first, int second) {
  pair_ = {first, second};
  examples_.clear();
  diagonal_.resize(landmarks_[first]->size() + landmarks_[second]->size());
  for (const int c : pair_) {
    for (Index i = 0; i < landmarks_[c]->size(); ++i) {
      diagonal_[std::ssize(examples_)] = landmarks_[c]->selfSimilarity(i);
      examples_.push_back(members_[c][i]);
    }
  }
  if (!(diagonal_.array().abs() < 1e280).all()) {
    fail(ErrorCode::Overflow,
         "The kernel overflows on this data. Scale the data, or lower gamma or degree.");
  }
  rows_.clear();
  rows_.resize(examples_.size());
  lastUse_.resize(examples_.size());
  held_.clear();
}

const double* KernelCache::computeRow(int i) {
  makeRoom();
  held_.push_back(i);
  rows_[i].resize(diagonal_.size());
  const int ownClass = pair_[i < landmarks_[pair_[0]]->size() ? 0 : 1];
  Vector& ownPart = ownClassParts_[examples_[i]];
  double* part = rows_[i].data();
  for (const int c : pair_) {
    const Landmarks& landmarks = *landmarks_[c];
    const auto size = static_cast<double>(landmarks.size());
    if (c == ownClass && ownPart.size() > 0) {
      std::copy_n(ownPart.data(), ownPart.size(), part);
    } else {
      landmarks.compare(X_, examples_[i], 1, part);
      work_ += landmarks.cost() * size;
      if (c == ownClass && size <= roomForParts_) {
        ownPart = Eigen::Map<Vector>(part, landmarks.size());
        roomForParts_ -= size;
      }
    }
    part += landmarks.size();
  }
  return rows_[i].data();
}

// Drops the row that has gone unused for longest.
void KernelCache::makeRoom() {
  const double needed = static_cast<double>(held_.size() + 1) * static_cast<double>(rows_.size());
  if (needed <= roomForRows_ || held_.size() < 2) return;
  int& oldest = *std::ranges::min_element(held_, {}, [&](int i) { return lastUse_[i]; });
  rows_[oldest].resize(0);
  oldest = held_.back();
  held_.pop_back();
}

}  // namespace occam
