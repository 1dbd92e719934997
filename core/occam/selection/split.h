#pragma once

#include <optional>
#include <variant>

#include "occam/base/random.h"
#include "occam/contract/codec.h"

namespace occam {

struct Split {
  Integers train;
  Integers test;

  void declare(FieldList& field) {
    field("train", train, "The rows to fit on.");
    field("test", test, "The rows to score on.");
  }
};

struct Shuffling {
  bool shuffle = true;
  Seed randomState = 0;

  void declare(OptionList& option) {
    option("shuffle", shuffle, "Mix the rows first. Without this, sorted data splits badly.");
    option("randomState", randomState, "The seed of the shuffle.");
  }
  // The numbers below `count`, mixed if they are to be.
  Integers order(Index count, uint32_t stream = 0) const;
};

struct SplitOptions {
  std::optional<double> testSize;
  std::optional<double> trainSize;
  std::optional<Labels> stratify;
  Shuffling shuffling;

  void declare(OptionList& option) {
    option("testSize", testSize, above(0),
           "A share if below 1, or else a count. By default what trainSize leaves, or 0.25.");
    option("trainSize", trainSize, above(0), "The same for training. By default all the rest.");
    option("stratify", stratify, "A label for each row. Both parts then keep each label's share.");
    shuffling.declare(option);
  }
};

// Takes `count` of the rows for `train`, earlier ones first, and leaves the rest as `test`. With
// strata, each class gives its share to within a row, but at least one row if `takesEveryClass`.
Split draw(const Integers& rows, Index count, const Labels* strata, bool takesEveryClass);

Split splitIndices(int count, const SplitOptions& options);

}  // namespace occam
