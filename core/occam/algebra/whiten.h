#pragma once

#include "occam/algebra/cholesky.h"

namespace occam {

// Replaces each row b by L⁻¹ b. Eight rows go at once, which is what SIMD needs.
void whitenRows(const Cholesky& factor, Matrix& rows);

}  // namespace occam
