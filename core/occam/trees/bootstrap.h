#pragma once

#include <vector>

#include "occam/base/random.h"

namespace occam {

// Draws examples with replacement, each with a chance in proportion to its weight.
class Bootstrap {
 public:
  Bootstrap(const Vector& weights, Index draws);

  // How many times each example is drawn. As weights, these spare a copy of the data.
  Vector draw(Random& random) const;

 private:
  Index rows_;
  Index draws_;
  // Running totals of the weights. Empty if they are all equal.
  std::vector<double> totals_;
};

}  // namespace occam
