#pragma once

#include <optional>
#include <string>
#include <vector>

#include "occam/trees/trees.h"

// A tree in words. Thresholds are rounded only so far that every training example keeps its side.

namespace occam {

struct RuleOptions {
  std::optional<std::vector<std::string>> featureNames;

  void declare(OptionList& option) {
    option("featureNames", featureNames, "A name for each column.");
  }
};

struct TreeTextOptions : RuleOptions {
  int maxDepth = 10;

  void declare(OptionList& option) {
    RuleOptions::declare(option);
    option("maxDepth", maxDepth, atLeast(0), "Branches below this depth are left out.");
  }
};

// All that the way to a leaf asks of one feature.
struct Condition {
  int feature = 0;
  std::string name;
  std::optional<double> above;
  std::optional<double> atMost;
  std::string text;

  void declare(FieldList& field);
};

struct Rule {
  int leaf = 0;
  std::vector<Condition> conditions;
  Label prediction;
  int samples = 0;
  std::optional<double> purity;
  double impurity = 0;
  std::string text;

  void declare(FieldList& field);
};

// A rule for each leaf, from left to right. A regressor has no classes.
std::vector<Rule> rulesOf(const Tree& tree, const Classes& classes, const RuleOptions& options);

// An indented outline, laid out as scikit-learn's export_text is.
std::string outlineOf(const Tree& tree, const Classes& classes, const TreeTextOptions& options);

}  // namespace occam
