#pragma once

#include <Eigen/Core>

#if defined(__wasm__) && !(defined(EIGEN_VECTORIZE) && defined(__wasm_simd128__))
#error "Eigen's vectorisation is off. Compile with -msimd128 -msse4.2."
#endif

namespace occam {

using Index = Eigen::Index;
using Vector = Eigen::VectorXd;
using RowVector = Eigen::RowVectorXd;
using Integers = Eigen::VectorXi;

// Row-major, so that an example is contiguous, as it is in JavaScript.
template <class Scalar>
using MatrixOf = Eigen::Matrix<Scalar, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using Matrix = MatrixOf<double>;

}  // namespace occam
