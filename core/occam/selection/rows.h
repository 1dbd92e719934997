#pragma once

#include "occam/contract/value.h"

namespace occam {

// The given rows of a matrix, table or column, in the given order. Labels keep all their classes.
Value takeRows(const Value& examples, const Integers& rows);
Value::List takeRows(const Value::List& inputs, const Integers& rows);

}  // namespace occam
