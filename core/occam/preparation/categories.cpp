#include "occam/preparation/categories.h"

#include <cmath>
#include <map>

namespace occam {

Labels categoriesOf(const Table& table, Index column) {
  std::map<Label, int> ids;
  const auto idOf = [&](const Label& label) {
    return ids.try_emplace(label, static_cast<int>(ids.size())).first->second;
  };
  // So that each word is looked up once, however many rows have it.
  std::vector<int> idOfWord(table.words.classCount(), -1);
  Labels labels{{}, Integers(table.rows())};
  for (Index row = 0; row < table.rows(); ++row) {
    const int word = table.words.size() > 0 ? table.words.codes[row * table.cols() + column] : -1;
    if (word >= 0 && idOfWord[word] < 0) idOfWord[word] = idOf(table.words.classes[word]);
    const double number = table.numbers(row, column);
    labels.codes[row] = word >= 0 ? idOfWord[word] : std::isnan(number) ? -1 : idOf(number);
  }
  std::vector<int> placeOf(ids.size());
  for (const auto& [label, id] : ids) {
    placeOf[id] = static_cast<int>(labels.classCount());
    labels.classes.push_back(label);
  }
  for (int& code : labels.codes) code = code < 0 ? -1 : placeOf[code];
  return labels;
}

}  // namespace occam
