#include "occam/preparation/categories.h"

#include <bit>
#include <cmath>
#include <cstdint>
#include <map>
#include <utility>

namespace occam {

Labels categoriesOf(const Table& table, Index column) {
  std::map<Label, int> ids;
  const auto idOf = [&](const Label& label) {
    return ids.try_emplace(label, static_cast<int>(ids.size())).first->second;
  };
  // So that each word is looked up once, however many rows have it.
  std::vector<int> idOfWord(table.words.classCount(), -1);
  // Likewise for numbers, each of which has one slot that it may have to share.
  std::vector<std::pair<double, int>> recent(256, {NAN, -1});
  Labels labels{{}, Integers(table.rows())};
  for (Index row = 0; row < table.rows(); ++row) {
    const int word = table.words.size() > 0 ? table.words.codes[row * table.cols() + column] : -1;
    if (word >= 0 && idOfWord[word] < 0) idOfWord[word] = idOf(table.words.classes[word]);
    const double number = table.numbers(row, column);
    auto& [known, id] = recent[std::bit_cast<uint64_t>(number) * 0x9E3779B97F4A7C15 >> 56];
    if (known != number) {
      known = number;
      id = std::isnan(number) ? -1 : idOf(number);
    }
    labels.codes[row] = word >= 0 ? idOfWord[word] : id;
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
