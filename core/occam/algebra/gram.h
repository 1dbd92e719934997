#pragma once

#include <vector>

#include "occam/base/eigen.h"

namespace occam {

// Adds up XᵀX from blocks of rows, in half the work of a general product. Zeros cost little.
class GramSum {
 public:
  // The rows that add() works through at once. Longer blocks are split.
  static constexpr Index blockRows = 256;

  explicit GramSum(Index cols = 0);

  void add(const Eigen::Ref<const Matrix>& rows);
  Matrix total() const;

 private:
  void pack(const Eigen::Ref<const Matrix>& block);
  void addTiles(Index height);

  Index cols_;
  // Each pair of strips is summed on one side of the diagonal or the other.
  Matrix halves_;
  // The block, in strips of four columns, and the rows in which each strip is not all zero.
  std::vector<double> strips_;
  std::vector<int> usedRows_;
  std::vector<int> usedCounts_;
};

// How many rows of this width make one step of a trainer: some tens of milliseconds at most.
Index rowsPerStep(Index cols);

// XᵀX.
Matrix gram(const Eigen::Ref<const Matrix>& X);

}  // namespace occam
