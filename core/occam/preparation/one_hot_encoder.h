#pragma once

#include <map>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "occam/contract/step.h"
#include "occam/data/table.h"

namespace occam {

class Registry;

enum class OnUnknown { Ignore, Error };
constexpr auto namesOf(OnUnknown) { return std::array{"ignore", "error"}; }

enum class Drop { First, IfBinary, IfBinaryInCamelCase };
constexpr auto namesOf(Drop) { return std::array{"first", "if_binary", "ifBinary"}; }

// A list for each column.
using Categories = std::vector<std::vector<Cell>>;

struct OneHotOptions {
  std::variant<Auto, Categories> categories;
  std::optional<Drop> drop;
  OnUnknown handleUnknown = OnUnknown::Ignore;
  std::optional<std::vector<int>> columns;
  bool sparseOutput = false;

  void declare(OptionList& option) {
    option("categories", categories,
           "Each column's categories, in order. By default, all that occur.");
    option("drop", drop, "Leave out the first category of each column, or of those that have two.");
    option("handleUnknown", handleUnknown,
           "Give a category not seen in training all zeros, or refuse it.");
    option("columns", columns, atLeast(0),
           "The columns to encode. By default all. The others must be numbers, and pass through.");
    option("sparseOutput", sparseOutput,
           "Give a sparse matrix, for when there are many categories.");
  }
};

struct OneHotModel {
  OneHotOptions options;
  Categories categories;

  void declare(FieldList& field) {
    field("categories", categories,
          "Each column's categories, sorted, with null last for gaps. Empty if it passes through.");
  }
  void restore();

  Features transform(const Table& X) const;
  Table inverseTransform(const Matrix& X) const;
  Texts featureNames(const std::optional<Texts>& inputFeatures) const;

 private:
  // Where one column of the input goes.
  struct Block {
    int start = 0;
    int dropped = 0;
    std::map<Cell, int> placeOf;
  };

  // The output column that is 1 in each row, or -1.
  Integers hotColumns(const Table& X, Index column) const;

  std::vector<Block> blocks_;
  int width_ = 0;
};

class OneHotTrainer {
 public:
  using Options = OneHotOptions;
  using Model = OneHotModel;

  OneHotTrainer(Options options, Table X) : X_(std::move(X)) {
    model_.options = std::move(options);
  }
  Step step();
  Model model() const { return model_; }

 private:
  Table X_;
  Model model_;
};

void registerOneHotEncoder(Registry& registry);

}  // namespace occam
