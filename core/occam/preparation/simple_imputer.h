#pragma once

#include <utility>
#include <variant>

#include "occam/contract/step.h"
#include "occam/data/table.h"

namespace occam {

class Registry;

enum class FillStrategy { Mean, Median, MostFrequent, MostFrequentInCamelCase, Constant };
constexpr auto namesOf(FillStrategy) {
  return std::array{"mean", "median", "most_frequent", "mostFrequent", "constant"};
}

struct ImputerOptions {
  FillStrategy strategy = FillStrategy::Mean;
  Cell fillValue;
  Cell missingValues;
  bool addIndicator = false;

  void declare(OptionList& option) {
    option("strategy", strategy, "What fills a column's gaps. The mean and median need numbers.");
    option("fillValue", fillValue,
           "The constant, which also fills a column that is all gaps. By default 0, or "
           "'missing_value' among strings.");
    option("missingValues", missingValues,
           "A value, such as -1 or '?', that is a gap as well as NaN, null and undefined.");
    option("addIndicator", addIndicator,
           "For each column that had gaps in training, add one that is 1 where the gaps are.");
  }
};

struct ImputerModel {
  ImputerOptions options;
  std::variant<Vector, Classes> statistics;
  Integers columnsWithGaps;

  void declare(FieldList& field) {
    field("statistics", statistics, "What fills each column's gaps.");
    field.internal("columnsWithGaps", columnsWithGaps);
  }
  void restore() const;

  Table transform(Table X) const;

 private:
  Index columnCount() const;
  Label fillOf(Index column) const;
};

class ImputerTrainer {
 public:
  using Options = ImputerOptions;
  using Model = ImputerModel;

  ImputerTrainer(Options options, Table X) : X_(std::move(X)), model_{std::move(options)} {}
  Step step();
  Model model() const { return model_; }

 private:
  Table X_;
  Model model_;
};

void registerSimpleImputer(Registry& registry);

}  // namespace occam
