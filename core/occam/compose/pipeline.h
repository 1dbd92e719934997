#pragma once

#include <vector>

#include "occam/contract/algorithm.h"

namespace occam {

// Transformers, then any algorithm, as one. Its options are theirs, named as in `ridge__alpha`.
Algorithm pipelineOf(const std::vector<const Algorithm*>& algorithms);

}  // namespace occam
