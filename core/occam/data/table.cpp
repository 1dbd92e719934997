#include "occam/data/table.h"

#include <cmath>

namespace occam {

bool Table::hasWords() const { return (words.codes.array() >= 0).any(); }

Cell Table::at(Index row, Index column) const {
  const Index place = row * cols() + column;
  if (words.size() > 0 && words.codes[place] >= 0) return words[place];
  if (std::isnan(numbers(row, column))) return std::nullopt;
  return numbers(row, column);
}

int Table::addWord(const Label& word) {
  if (words.size() == 0) words.codes.setConstant(numbers.size(), -1);
  words.classes.push_back(word);
  return static_cast<int>(words.classCount()) - 1;
}

void Table::setWord(Index row, Index column, int code) {
  numbers(row, column) = NAN;
  words.codes[row * cols() + column] = code;
}

}  // namespace occam
