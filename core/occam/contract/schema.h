#pragma once

#include "occam/contract/registry.h"

namespace occam {

// Every declaration as data. The build makes the TypeScript classes and the reference from it.
Value schemaOf(const Registry& registry);

}  // namespace occam
