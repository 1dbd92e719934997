#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <variant>

#include "occam/data/labels.h"

namespace occam {

enum class Balanced { Balanced };
constexpr auto namesOf(Balanced) { return std::array{"balanced"}; }

// The option classWeight: null, 'balanced', or an object from label to weight.
using ClassWeight = std::optional<std::variant<Balanced, std::map<std::string, double>>>;

inline constexpr const char* classWeightHelp =
    "How much each class's examples count: an object from label to weight, or 'balanced' to make "
    "every class count the same in all.";

// The weight of each of y's classes.
Vector weighClasses(const ClassWeight& option, const Labels& y);
// The weight of each example, which is that of its class.
Vector weighExamples(const ClassWeight& option, const Labels& y);

}  // namespace occam
