#pragma once

#include <memory>

#include "occam/algebra/gram.h"
#include "occam/algebra/symmetric_eigen.h"

namespace occam {

// The largest singular values of a tall matrix A and their right vectors, in bounded pieces.
//
// They come from the eigenvectors of AᵀA, which is quick but squares the spread of the values and
// so blurs the small ones. If any of those are wanted, A is projected onto their directions and the
// work repeated, so that the answers are as accurate as those of a direct SVD.
class GramSvd {
 public:
  enum class Stage { Multiply, Diagonalise, Extract };

  // A is the first `cols` columns of `rows`, less `centre`, which is zero or their mean.
  GramSvd(Matrix rows, Index cols, RowVector centre);

  // What the next advance() will do.
  Stage stage() const { return stage_; }
  // Works towards the first `wanted` vectors, and returns any that it has just found, in rows.
  Matrix advance(Index wanted);

  // The squares of all the values, largest first. Empty until the first Extract.
  const Vector& squares() const { return squares_; }
  Index foundCount() const { return found_; }

 private:
  void multiplyMoreRows();
  void diagonalise();
  Matrix extract(Index wanted);
  void gatherBlurred();

  Stage stage_ = Stage::Multiply;
  Matrix rows_;
  Index cols_;
  RowVector centre_;

  GramSum gram_;
  Index rowsDone_ = 0;
  std::unique_ptr<SymmetricEigensolver> solver_;
  Vector squares_;
  Index found_ = 0;

  // This round's values begin at `roundStart_`, and are sharp up to `sharpEnd_`.
  Index roundStart_ = 0;
  Index sharpEnd_ = 0;
  // The directions for the next round, in the coordinates of this one.
  Matrix blurred_;
  Index gathered_ = 0;
  // This round's axes in the coordinates of A. Empty in the first round, where they are the same.
  Matrix axes_;
};

}  // namespace occam
