#pragma once

#include "occam/data/table.h"

namespace occam {

// One column as labels: its distinct values, sorted, and a code for each row. A gap has code -1.
Labels categoriesOf(const Table& table, Index column);

}  // namespace occam
