#pragma once

#include <optional>

#include "occam/base/eigen.h"
#include "occam/data/labels.h"

namespace occam {

// A number, a string or a boolean, or else a gap.
using Cell = std::optional<Label>;

// Examples as they are before preparation: rows of cells.
struct Table {
  // NaN where the cell is a gap or a word.
  Matrix numbers;
  // The strings and booleans: a code for each cell, which is -1 for the other cells. A table of
  // numbers alone needs no codes.
  Labels words;

  Index rows() const { return numbers.rows(); }
  Index cols() const { return numbers.cols(); }
  bool hasWords() const;

  Cell at(Index row, Index column) const;
  // Lists a word, and gives the code under which `setWord` can put it in any number of cells.
  int addWord(const Label& word);
  void setWord(Index row, Index column, int code);
};

}  // namespace occam
