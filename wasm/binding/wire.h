#pragma once

#include <emscripten/val.h>

#include <string>

#include "occam/contract/algorithm.h"

// Copies between Value and the plain JavaScript data that src/wire/types.ts describes.

namespace occam {

Value fromJs(const emscripten::val& wire);
emscripten::val toJs(const Value& value);

struct SentModel {
  emscripten::val fields;
  // Roughly the memory that the model takes.
  double bytes;
};

// As toJs(model.encode()), without the copy in between. A model that has NaN is refused by `name`.
SentModel sendModel(const AnyModel& model, const std::string& name);

}  // namespace occam
