#pragma once

#include "occam/base/random.h"

namespace occam {

// Different rows of X, each as likely as any other.
Matrix randomCentres(const Matrix& X, int count, Random& random);

// Greedy k-means++: rows are drawn in proportion to their squared distance from the centres so far,
// and the best of a few draws becomes the next centre.
Matrix spreadCentres(const Matrix& X, int count, Random& random);

}  // namespace occam
