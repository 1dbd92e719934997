#pragma once

#include <vector>

#include "occam/base/eigen.h"

namespace occam {

// The eigenvalues of a symmetric matrix in bounded pieces, paying only for the vectors that are
// asked for. Reflections make the matrix tridiagonal and rotations make that diagonal; undoing them
// turns an axis into its vector.
class SymmetricEigensolver {
 public:
  // vectors() costs the same for any count up to this.
  static constexpr Index vectorsAtOnce = 8;

  explicit SymmetricEigensolver(const Matrix& symmetric);

  // Does some tens of millions of operations. True once the values are known.
  bool advance();

  // Largest first.
  const Vector& values() const { return values_; }
  // The eigenvectors of values()[first] onwards, in rows.
  Matrix vectors(Index first, Index count) const;

 private:
  struct Rotation {
    double cosine;
    double sine;
  };
  // Rotations in the planes (first, first + 1), (first + 1, first + 2), and so on.
  struct Sweep {
    Index first;
    std::vector<Rotation> rotations;
  };
  using Bundle = Eigen::Matrix<double, Eigen::Dynamic, vectorsAtOnce, Eigen::RowMajor>;

  Index size() const { return work_.rows(); }
  void reflectNextRow();
  Index sweepLastBlock();
  bool isNegligible(Index link) const;
  void undoRotations(Bundle& bundle) const;
  void undoReflections(Bundle& bundle) const;

  // The upper triangle. A finished row holds the unit normal of its reflection.
  Matrix work_;
  Integers pivots_;
  double scale_ = 1;
  Index reflected_ = 0;
  // The last reflection still owes the later rows v wᵀ + w vᵀ, with v its normal and this as w.
  Vector owed_;

  Vector diagonal_;
  Vector offDiagonal_;
  std::vector<Sweep> sweeps_;
  Index lastUnsettled_;

  Integers ranking_;
  Vector values_;
};

}  // namespace occam
