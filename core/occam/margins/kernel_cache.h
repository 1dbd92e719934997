#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "occam/data/labels.h"
#include "occam/margins/landmarks.h"

namespace occam {

// The kernel matrix of one pair of classes at a time. Rows are worked out when first asked for, and
// kept within a budget. The part of a row that lies in its own class is kept for later pairs too.
class KernelCache {
 public:
  // X must outlive this.
  KernelCache(const Kernel& kernel, const Examples& X, const Labels& y, double bytes);

  const RowVector& origin() const { return origin_; }
  void choosePair(int first, int second);

  // The pair's examples: those of its first class, then those of its second.
  const std::vector<int>& examples() const { return examples_; }
  const Vector& diagonal() const { return diagonal_; }
  // The two rows last asked for stay valid.
  const double* row(int i) {
    lastUse_[i] = ++clock_;
    return rows_[i].size() > 0 ? rows_[i].data() : computeRow(i);
  }

  // Multiplications so far.
  double work() const { return work_; }

 private:
  const double* computeRow(int i);
  void makeRoom();

  const Examples& X_;
  RowVector origin_;
  std::vector<std::vector<int>> members_;
  std::vector<std::unique_ptr<Landmarks>> landmarks_;
  std::vector<Vector> ownClassParts_;
  // Both count numbers.
  double roomForRows_;
  double roomForParts_;

  std::array<int, 2> pair_{};
  std::vector<int> examples_;
  Vector diagonal_;
  std::vector<Vector> rows_;
  std::vector<int> held_;
  std::vector<uint64_t> lastUse_;
  uint64_t clock_ = 0;
  double work_ = 0;
};

}  // namespace occam
