#pragma once

#include <array>
#include <span>

#include "occam/base/eigen.h"

namespace occam {

enum class KernelType { Linear, Rbf, Poly, String };
constexpr auto namesOf(KernelType) { return std::array{"linear", "rbf", "poly", "string"}; }

// A similarity K(x, y):
//   linear  x·y
//   rbf     exp(−γ ‖x − y‖²)
//   poly    (γ x·y + coef0)^degree
//   string  the dot product of two strings' spectra, as in spectrum.h
struct Kernel {
  KernelType type = KernelType::Rbf;
  double gamma = 1;
  double coef0 = 0;
  int degree = 3;
  int substringLength = 3;

  // Turns each x·y into K(x, y), given ‖x‖² and each ‖y‖².
  void fromProducts(std::span<double> values, double squaredLength,
                    const double* squaredLengths) const;
  // For the Gaussian kernel: turns each ‖x − y‖² into K(x, y).
  void fromSquaredDistances(std::span<double> values) const;
};

}  // namespace occam
