#pragma once

#include <string>
#include <variant>
#include <vector>

#include "occam/base/eigen.h"

namespace occam {

// A class or an id, as the user gave it. They sort as booleans, then numbers, then strings.
using Label = std::variant<bool, double, std::string>;

// Distinct labels, sorted.
using Classes = std::vector<Label>;

// A column of labels: example i has classes[codes[i]].
struct Labels {
  Classes classes;
  Integers codes;

  Index size() const { return codes.size(); }
  Index classCount() const { return static_cast<Index>(classes.size()); }
  const Label& operator[](Index i) const { return classes[codes[i]]; }

  // Sorts the classes, drops those that no example has, and renumbers the codes.
  void tidy();
  // Each example's place in another list of classes, or -1.
  Integers codesIn(const Classes& others) const;
};

// The place of a label among sorted classes, or -1.
int findLabel(const Classes& classes, const Label& label);
bool areSortedAndDistinct(const Classes& classes);

// A label as a message shows it.
std::string quote(const Label& label);

// Refuses labels that are more or fewer than the examples.
void requireLabelForEach(Index examples, const Labels& y);
// Refuses training labels that are all alike.
void requireTwoClasses(const Labels& y);

}  // namespace occam
