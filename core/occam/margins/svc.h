#pragma once

#include <optional>

#include "occam/contract/step.h"
#include "occam/margins/smo.h"
#include "occam/margins/svc_model.h"

namespace occam {

class Registry;

// Trains one machine for each pair of classes, in turn. A step is a batch of SMO iterations: one at
// first, when each shows, and more as they get smaller.
class SvcTrainer {
 public:
  using Options = SvcOptions;
  using Model = SvcModel;

  SvcTrainer(Options options, Examples X, Labels y);
  // Its members refer to each other.
  SvcTrainer(const SvcTrainer&) = delete;

  Step step();
  Model model() const;

 private:
  Smo startPair();
  void keep(const Smo& smo);
  bool isAtLimit(const Smo& smo) const;

  Options options_;
  Examples X_;
  Labels y_;
  Vector weights_;
  double gamma_;
  KernelCache cache_;

  ClassPair pair_;
  std::optional<Smo> smo_;
  // Laid out like dualCoef, but with a column for every example.
  Matrix beta_;
  Vector intercepts_;
  Integers iterations_;
  double totalIterations_ = 0;
  bool hasMetLimit_ = false;
};

void registerSvc(Registry& registry);

}  // namespace occam
