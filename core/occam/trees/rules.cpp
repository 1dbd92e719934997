#include "occam/trees/rules.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

namespace occam {
namespace {

constexpr int none = -1;

// The nodes that most tightly bound one feature, from below and from above.
struct Bounds {
  int feature;
  int lower = none;
  int upper = none;
};

// Puts the parts of one tree into words.
class Wording {
 public:
  Wording(const Tree& tree, const Classes& classes, const RuleOptions& options)
      : tree_(tree), classes_(classes), names_(options.featureNames) {
    if (!names_ || std::ssize(*names_) == tree.nFeaturesIn) return;
    fail(ErrorCode::BadOption, "featureNames has ", names_->size(), " names, but the tree has ",
         tree.nFeaturesIn, " features. Give one name for each.");
  }

  std::string name(int feature) const {
    return names_ ? (*names_)[feature] : sentence("feature_", feature);
  }

  std::string threshold(int node) const {
    const double value = tree_.threshold[node];
    const double needed = std::ceil(std::log10(std::abs(value) / tree_.margin[node])) + 1;
    // Whole numbers are written out in full, and so without an exponent.
    const double whole = std::abs(value) < 1e15 ? std::log10(std::abs(value)) + 2 : 0;
    const double digits = std::fmin(std::fmax(std::fmax(needed, whole), 4), 17);
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%.*g", static_cast<int>(digits), value);
    return text.data();
  }

  Condition condition(const Bounds& bounds) const {
    Condition made{bounds.feature, name(bounds.feature)};
    made.text = made.name;
    if (bounds.upper != none) {
      made.atMost = tree_.threshold[bounds.upper];
      made.text = sentence(made.text, " <= ", threshold(bounds.upper));
    }
    if (bounds.lower != none) {
      made.above = tree_.threshold[bounds.lower];
      made.text = made.atMost ? sentence(threshold(bounds.lower), " < ", made.text)
                              : sentence(made.text, " > ", threshold(bounds.lower));
    }
    return made;
  }

  // A rule with no conditions yet, whose text is its prediction.
  Rule verdict(int leaf) const {
    Vector votes = Vector::Zero(tree_.predictions.cols);
    tree_.predictions.addRowTo(leaf, 1, votes.data());
    const double* best = std::max_element(votes.data(), votes.data() + votes.size());
    Rule rule{leaf, {}, *best, tree_.nNodeSamples[leaf], {}, tree_.impurity[leaf]};
    if (!classes_.empty()) {
      rule.prediction = classes_[best - votes.data()];
      rule.purity = *best;
    }
    const auto* word = std::get_if<std::string>(&rule.prediction);
    rule.text = word ? *word : quote(rule.prediction);
    return rule;
  }

  Rule rule(int leaf, const std::vector<Bounds>& path) const {
    Rule made = verdict(leaf);
    std::string premise;
    for (const Bounds& bounds : path) {
      made.conditions.push_back(condition(bounds));
      premise += sentence(premise.empty() ? "if " : " and ", made.conditions.back().text);
    }
    made.text = sentence(premise, path.empty() ? "always " : " then ", made.text);
    return made;
  }

 private:
  const Tree& tree_;
  const Classes& classes_;
  const std::optional<std::vector<std::string>>& names_;
};

Bounds& boundsOn(std::vector<Bounds>& path, int feature) {
  const auto found = std::ranges::find(path, feature, &Bounds::feature);
  return found != path.end() ? *found : path.emplace_back(Bounds{feature});
}

}  // namespace

void Condition::declare(FieldList& field) {
  field("feature", feature, "The column.");
  field("name", name, "Its name.");
  field("above", above, "The value must be greater than this, if it is not null.");
  field("atMost", atMost, "The value must be at most this, if it is not null.");
  field("text", text, "The condition in words.");
}

void Rule::declare(FieldList& field) {
  field("leaf", leaf, "The node, as `apply` gives it.");
  field("conditions", conditions, "One for each feature tested on the way, in the order met.");
  field("prediction", prediction, "The class or value predicted.");
  field("samples", samples, "How many training examples meet the conditions.");
  field("purity", purity, "The predicted class's share of their weight. Null for a regressor.");
  field("impurity", impurity, "Their impurity, by the criterion.");
  field("text", text, "The rule in words.");
}

std::vector<Rule> rulesOf(const Tree& tree, const Classes& classes, const RuleOptions& options) {
  struct Branch {
    int node;
    std::vector<Bounds> path;
  };
  const Wording wording(tree, classes, options);
  std::vector<Rule> rules;
  std::vector<Branch> waiting(1);
  while (!waiting.empty()) {
    auto [node, path] = std::move(waiting.back());
    waiting.pop_back();
    for (; !tree.isLeaf(node); node = tree.childrenLeft[node]) {
      waiting.push_back({tree.childrenLeft[node] + 1, path});
      boundsOn(waiting.back().path, tree.feature[node]).lower = node;
      boundsOn(path, tree.feature[node]).upper = node;
    }
    rules.push_back(wording.rule(node, path));
  }
  return rules;
}

std::string outlineOf(const Tree& tree, const Classes& classes, const TreeTextOptions& options) {
  struct Branch {
    int node;
    int parent;
    int depth;
  };
  const Wording wording(tree, classes, options);
  std::string text;
  const auto addLine = [&](int depth, const std::string& line) {
    for (int level = 0; level < depth; ++level) text += "|   ";
    text += sentence("|--- ", line, "\n");
  };
  std::vector<Branch> waiting{{0, none, 0}};
  while (!waiting.empty()) {
    const auto [node, parent, depth] = waiting.back();
    waiting.pop_back();
    if (parent != none) {
      const char* sign = node == tree.childrenLeft[parent] ? " <= " : " >  ";
      addLine(depth - 1,
              sentence(wording.name(tree.feature[parent]), sign, wording.threshold(parent)));
    }
    if (tree.isLeaf(node)) {
      addLine(depth, sentence(classes.empty() ? "value: " : "class: ", wording.verdict(node).text));
    } else if (depth > options.maxDepth) {
      addLine(depth, "truncated branch");
    } else {
      waiting.push_back({tree.childrenLeft[node] + 1, node, depth + 1});
      waiting.push_back({tree.childrenLeft[node], node, depth + 1});
    }
  }
  return text;
}

}  // namespace occam
