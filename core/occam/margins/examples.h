#pragma once

#include <span>
#include <variant>

#include "occam/data/features.h"
#include "occam/data/texts.h"

namespace occam {

// What a kernel compares: rows of numbers, dense or sparse, or strings.
using Examples = std::variant<Features, Texts>;

Index countOf(const Examples& X);
// Null unless the examples are dense rows.
const Matrix* denseRowsOf(const Examples& X);
Examples selectFrom(const Examples& X, std::span<const int> rows);

}  // namespace occam
