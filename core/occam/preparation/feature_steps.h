#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "occam/contract/step.h"

// Steps that reshape features by a fixed formula, so that fitting learns only the table's width.

namespace occam {

class Registry;

using ChosenColumns = std::optional<std::vector<int>>;

struct LogOptions {
  ChosenColumns columns;
  double offset = 0;

  void declare(OptionList& option) {
    option("columns", columns, atLeast(0), "The columns to change, from 0. null changes all.");
    option("offset", offset, "The c in log(x + c). Use 1 for counts, which may be 0.");
  }
  void check(Matrix X) const;
  Matrix apply(Matrix X) const;
  Matrix undo(Matrix X) const;
};

struct RootOptions {
  ChosenColumns columns;
  int degree = 2;

  void declare(OptionList& option) {
    option("columns", columns, atLeast(0), "The columns to change, from 0. null changes all.");
    option("degree", degree, atLeast(1), "2 for the square root, 3 for the cube root, and so on.");
  }
  void check(Matrix X) const;
  Matrix apply(Matrix X) const;
  Matrix undo(Matrix X) const;
};

struct RatioOptions {
  std::optional<std::vector<std::vector<int>>> pairs;

  void declare(OptionList& option) {
    option("pairs", pairs, atLeast(0),
           "The columns of each ratio, as [numerator, denominator]. null divides each column by "
           "each later one.");
  }
  void check(const Matrix& X) const;
  Matrix apply(const Matrix& X) const;
};

template <class Formula>
struct FeatureStepModel {
  Formula options;
  int nFeaturesIn = 0;

  void declare(FieldList& field) { field("nFeaturesIn", nFeaturesIn, "The number of columns."); }
  void restore() { requireIntact(nFeaturesIn > 0, "columns"); }

  Matrix transform(Matrix X) const {
    requireColumns(X.cols(), nFeaturesIn);
    return options.apply(std::move(X));
  }
  Matrix inverseTransform(Matrix X) const {
    requireColumns(X.cols(), nFeaturesIn);
    return options.undo(std::move(X));
  }
};

template <class Formula>
class FeatureStepTrainer {
 public:
  using Options = Formula;
  using Model = FeatureStepModel<Formula>;

  // Refuses at once what transform() would refuse later.
  FeatureStepTrainer(Options options, Matrix X)
      : model_{std::move(options), static_cast<int>(X.cols())} {
    model_.options.check(std::move(X));
  }
  Step step() { return {"check", {}, Status::Finished}; }
  Model model() const { return model_; }

 private:
  Model model_;
};

void registerFeatureSteps(Registry& registry);

}  // namespace occam
