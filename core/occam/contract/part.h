#pragma once

#include <memory>
#include <string>
#include <vector>

#include "occam/contract/run.h"

namespace occam {

// A fitted model of any algorithm, held inside another: a step of a pipeline, or a search's best.
struct Part {
  const Algorithm* algorithm = nullptr;
  std::shared_ptr<AnyModel> model;
  std::vector<Warning> warnings;
  Status status = Status::Running;

  // The model of a run, as it now stands.
  static Part of(const Run& run);
  static Part restore(const Algorithm& algorithm, Value options, Value saved);
  Value encode() const;

  Value call(const std::string& method, Value::List arguments) const;
  Value call(const std::string& method, Value examples) const;
};

}  // namespace occam
