#pragma once

#include <memory>

#include "occam/margins/examples.h"
#include "occam/margins/kernel.h"

namespace occam {

// Some examples, laid out so that a query's similarity to them all is quick to work out.
class Landmarks {
 public:
  virtual ~Landmarks() = default;

  Index size() const { return squaredLengths_.size(); }
  // About how many multiplications one similarity takes.
  double cost() const { return cost_; }
  // K(x, x) of a landmark.
  double selfSimilarity(Index landmark) const;

  // Writes K(query, landmark): a row of size() values for each of `count` queries from `first`.
  virtual void compare(const Examples& queries, Index first, Index count, double* rows) const = 0;

 protected:
  Landmarks(const Kernel& kernel, Index count) : kernel_(kernel), squaredLengths_(count) {}

  Kernel kernel_;
  Vector squaredLengths_;
  double cost_ = 1;
};

// Where dense rows are measured from, so that large offsets cost no digits. Moving the origin does
// not change a Gaussian machine, and changes only the intercept of a linear one. Otherwise zero.
RowVector originFor(const Kernel& kernel, const Examples& X);

std::unique_ptr<Landmarks> makeLandmarks(const Kernel& kernel, const Examples& X,
                                         std::span<const int> rows, const RowVector& origin);

}  // namespace occam
