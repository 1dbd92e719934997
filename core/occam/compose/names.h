#pragma once

#include <string>

#include "occam/contract/algorithm.h"

namespace occam {

// An algorithm of the catalogue, or one made of others, such as
// "GridSearchCV(Pipeline(StandardScaler,Ridge))". It lives as long as the program.
const Algorithm& algorithmNamed(const std::string& name);

}  // namespace occam
