#include "occam/data/labels.h"

#include <algorithm>
#include <functional>

#include "occam/base/error.h"

namespace occam {

void Labels::tidy() {
  std::vector<bool> isUsed(classes.size());
  for (const int code : codes) isUsed[code] = true;
  Classes used;
  for (size_t k = 0; k < classes.size(); ++k) {
    if (isUsed[k]) used.push_back(classes[k]);
  }
  std::ranges::sort(used);
  used.erase(std::unique(used.begin(), used.end()), used.end());
  codes = codesIn(used);
  classes = std::move(used);
}

Integers Labels::codesIn(const Classes& others) const {
  std::vector<int> places(classes.size());
  for (size_t k = 0; k < classes.size(); ++k) places[k] = findLabel(others, classes[k]);
  return codes.unaryExpr([&](int code) { return places[code]; });
}

int findLabel(const Classes& classes, const Label& label) {
  const auto place = std::ranges::lower_bound(classes, label);
  return place != classes.end() && *place == label ? static_cast<int>(place - classes.begin()) : -1;
}

bool areSortedAndDistinct(const Classes& classes) {
  return std::ranges::adjacent_find(classes, std::greater_equal{}) == classes.end();
}

std::string quote(const Label& label) {
  if (const auto* flag = std::get_if<bool>(&label)) return *flag ? "true" : "false";
  if (const auto* number = std::get_if<double>(&label)) return sentence(*number);
  return sentence("'", std::get<std::string>(label), "'");
}

void requireLabelForEach(Index examples, const Labels& y) {
  if (examples == y.size()) return;
  fail(ErrorCode::BadInput, "There are ", examples, " examples but ", y.size(),
       " labels. Give one label for each example.");
}

void requireTwoClasses(const Labels& y) {
  if (y.classCount() >= 2) return;
  fail(ErrorCode::BadInput, "Every label is ", y.classes.empty() ? "missing" : quote(y.classes[0]),
       ". A classifier needs examples of at least 2 classes.");
}

}  // namespace occam
