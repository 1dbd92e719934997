#pragma once

#include <vector>

#include "occam/margins/kernel_cache.h"

namespace occam {

// Sequential minimal optimisation of the SVM's dual. Written in β = yα, the problem is to
//   maximise Σ yᵢβᵢ − ½ ΣΣ βᵢβⱼKᵢⱼ,  with Σ β = 0 and each β between 0 and its yC.
// Each iteration moves weight from one example to another, which keeps the sum at 0.
class Smo {
 public:
  // `limits` holds each example's C, with the sign of its y.
  Smo(KernelCache& kernel, Vector y, const Vector& limits, double tol, bool shrinking);

  void iterate();
  bool hasConverged() const { return violation() <= tol_; }

  const Vector& beta() const { return beta_; }
  double intercept() const;
  double objective() const { return beta_.dot(y_ + gradient_) / 2; }
  // How far the optimality conditions are from holding.
  double violation() const { return highest_ > lowest_ ? highest_ - lowest_ : 0; }
  int iterations() const { return iterations_; }
  // Multiplications so far, roughly, apart from those of the kernel.
  double work() const { return work_; }

 private:
  bool canRise(int i) const { return beta_[i] < upper_[i]; }
  bool canFall(int i) const { return beta_[i] > lower_[i]; }
  double curvature(int i, int j, double similarity) const;

  void findExtremes();
  int bestPartner(int i);
  void transfer(int i, int j);
  void activateAll();
  void shrink();
  void leapIfWorthwhile();

  KernelCache& kernel_;
  Vector y_;
  Vector lower_;
  Vector upper_;
  double tol_;
  bool shrinking_;

  Vector beta_;
  // y − Kβ: the intercept that would put each example exactly on its margin.
  Vector gradient_;
  // The examples that are searched. The gradient is kept for all, so none has to be rebuilt.
  std::vector<int> active_;
  // The highest gradient of a β that can rise, and the lowest of one that can fall.
  double highest_ = 0;
  double lowest_ = 0;
  int riser_ = 0;
  int iterations_ = 0;
  double work_ = 0;
  double workAtLeap_ = 0;
};

}  // namespace occam
