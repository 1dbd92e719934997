#pragma once

#include <emscripten/val.h>

#include "occam/contract/value.h"

// Copies between Value and the plain JavaScript data that src/wire/types.ts describes.

namespace occam {

Value fromJs(const emscripten::val& wire);
emscripten::val toJs(const Value& value);

}  // namespace occam
