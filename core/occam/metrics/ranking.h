#pragma once

#include <optional>
#include <vector>

#include "occam/contract/codec.h"
#include "occam/data/labels.h"

// Scores of how well numbers rank the examples. `scores` has one column, higher for the positive
// class, or a column for each class in sorted order, as predictProba gives.

namespace occam {

// What is flagged by "score ≥ threshold".
struct Cut {
  double threshold;
  double truePositives;
  double falsePositives;
};

// A cut at each distinct score, highest first. The last one flags everything.
std::vector<Cut> cutsOf(const Vector& scores, const Integers& codes, int positive);

struct PositiveOptions {
  std::optional<Label> posLabel;

  void declare(OptionList& option) {
    option("posLabel", posLabel,
           "The positive class. By default 1, true or 'spam', or else the label that sorts last.");
  }
};

struct RocCurveOptions {
  std::optional<Label> posLabel;
  bool dropIntermediate = true;

  void declare(OptionList& option) {
    option("posLabel", posLabel, "The positive class. By default the label that sorts last.");
    option("dropIntermediate", dropIntermediate, "Leave out points within a straight stretch.");
  }
};

enum class ClassPairing { OneVsRest, OneVsOne };
constexpr auto namesOf(ClassPairing) { return std::array{"ovr", "ovo"}; }

enum class AreaAverage { Macro, Weighted };
constexpr auto namesOf(AreaAverage) { return std::array{"macro", "weighted"}; }

struct RocAucOptions {
  std::optional<Label> posLabel;
  ClassPairing multiClass = ClassPairing::OneVsRest;
  AreaAverage average = AreaAverage::Macro;

  void declare(OptionList& option) {
    option("posLabel", posLabel, "The positive class. By default the label that sorts last.");
    option("multiClass", multiClass,
           "With more than two classes, set each against the rest, or against each other one.");
    option("average", average, "Weigh those areas equally, or by the sizes of their classes.");
  }
};

struct RocCurve {
  Vector fpr;
  Vector tpr;
  Vector thresholds;

  void declare(FieldList& field) {
    field("fpr", fpr, "The share of negatives that score at least each threshold.");
    field("tpr", tpr, "The share of positives that do.");
    field("thresholds", thresholds, "Falling from Infinity.");
  }
};

struct PrecisionRecallCurve {
  Vector precision;
  Vector recall;
  Vector thresholds;

  void declare(FieldList& field) {
    field("precision", precision, "The precision at each threshold, and then 1.");
    field("recall", recall, "The recall at each threshold, and then 0.");
    field("thresholds", thresholds, "The distinct scores, rising.");
  }
};

RocCurve rocCurve(const Labels& truth, const Matrix& scores, const RocCurveOptions& options = {});
double rocAucScore(const Labels& truth, const Matrix& scores, const RocAucOptions& options = {});
PrecisionRecallCurve precisionRecallCurve(const Labels& truth, const Matrix& scores,
                                          const PositiveOptions& options = {});
// With more than two classes, the mean over each class against the rest.
double averagePrecisionScore(const Labels& truth, const Matrix& scores,
                             const PositiveOptions& options = {});

}  // namespace occam
