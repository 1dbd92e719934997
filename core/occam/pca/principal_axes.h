#pragma once

#include <memory>
#include <vector>

#include "occam/algebra/gram_svd.h"
#include "occam/algebra/moments.h"

namespace occam {

// Finds the directions of greatest spread in a table, in order, by the cheapest exact route:
// constant columns are set aside, and a wide table is worked on through its transpose.
class PrincipalAxes {
 public:
  using Stage = GramSvd::Stage;

  PrincipalAxes(Matrix X, const ColumnMoments& columns);

  // What the next advance() will do.
  Stage stage() const { return solver_ ? solver_->stage() : Stage::Extract; }
  // A bounded piece of work towards the first `wanted` axes.
  void advance(Index wanted);

  // Every axis's share of the variance, whether found or not. Known from the first Extract.
  Vector shares() const;
  // The root of the total sum of squares about the mean.
  double totalSpread() const { return unit_ * std::sqrt(totalSquares_); }

  Index foundCount() const { return found_; }
  // In rows, of which only the first foundCount() are filled in.
  const Matrix& axes() const { return axes_; }

 private:
  bool isWide() const { return centred_.size() > 0; }
  RowVector shiftAndCompact(Matrix& X, const ColumnMoments& columns) const;
  void addAxis(const double* direction);
  bool straighten(Vector& axis) const;

  Index cols_;
  std::vector<int> varying_;
  std::vector<int> constant_;
  double unit_ = 1;
  double totalSquares_ = 0;
  // The least spread that each column can vouch for, in units.
  Vector resolution_;

  std::unique_ptr<GramSvd> solver_;
  // Kept only for a wide table, whose axes are combinations of these rows.
  Matrix centred_;

  Matrix axes_;
  Index found_ = 0;
  // Axes along which the data differs only by rounding.
  std::vector<Index> flatAxes_;
};

}  // namespace occam
