#pragma once

#include <array>
#include <string>
#include <vector>

#include "occam/contract/codec.h"

namespace occam {

// Whether training goes on, and if not, why. Finished is for work that has a fixed end.
enum class Status { Running, Finished, Converged, IterationLimit, Diverged };
constexpr auto namesOf(Status) {
  return std::array{"running", "finished", "converged", "iteration-limit", "diverged"};
}

struct Warning {
  std::string code;
  std::string message;

  void declare(FieldList& field) {
    field("code", code, "A fixed name for the kind of warning.");
    field("message", message, "What happened, and what to do about it.");
  }
};

struct Metric {
  const char* name;
  double value;
};

// What a trainer's step() reports. Stopping at the limit or by divergence warns by itself.
struct Step {
  const char* phase = "";
  std::vector<Metric> metrics;
  Status status = Status::Running;
  std::vector<Warning> warnings;
};

// The status after `done` iterations of at most `limit`.
inline Status statusAfter(bool hasConverged, int done, int limit) {
  if (hasConverged) return Status::Converged;
  return done >= limit ? Status::IterationLimit : Status::Running;
}

// Trains to the end, for callers in C++.
auto fit(auto trainer) {
  while (trainer.step().status == Status::Running) {
  }
  return trainer.model();
}

}  // namespace occam
