#pragma once

#include <optional>

#include "occam/contract/codec.h"
#include "occam/data/labels.h"

// Scores of predicted labels. Beside numbers, true and false count as 1 and 0.

namespace occam {

enum class Average { Binary, Macro, Micro, Weighted };
constexpr auto namesOf(Average) { return std::array{"binary", "macro", "micro", "weighted"}; }

struct AveragingOptions {
  Average average = Average::Binary;
  std::optional<Label> posLabel;
  std::optional<Classes> labels;
  double zeroDivision = 0;

  void declare(OptionList& option) {
    option("average", average,
           "Score the positive class of two, or else all classes: equally (macro), by their "
           "sizes (weighted), or with their counts pooled (micro).");
    option("posLabel", posLabel,
           "The positive class. By default 1, true or 'spam', or else the label that sorts last.");
    option("labels", labels, "The classes to average over. By default, all that occur.");
    option("zeroDivision", zeroDivision, atLeast(0).atMost(1), "The score when it would be 0 / 0.");
  }
};

struct LabelOrderOptions {
  std::optional<Classes> labels;

  void declare(OptionList& option) {
    option("labels", labels, "The classes to show, in order. By default, all that occur, sorted.");
  }
};

enum class ShareOf { True, Predicted, All };
constexpr auto namesOf(ShareOf) { return std::array{"true", "pred", "all"}; }

struct ConfusionOptions : LabelOrderOptions {
  std::optional<ShareOf> normalize;

  void declare(OptionList& option) {
    LabelOrderOptions::declare(option);
    option("normalize", normalize, "Give shares of each row, of each column, or of the whole.");
  }
};

struct ClassScores {
  Classes labels;
  Vector precision;
  Vector recall;
  Vector fscore;
  Vector support;

  void declare(FieldList& field) {
    field("labels", labels, "The classes.");
    field("precision", precision, "Each class's precision.");
    field("recall", recall, "Each class's recall.");
    field("fscore", fscore, "Each class's F1.");
    field("support", support, "How many examples each class truly has.");
  }
};

// The place of the positive class among one or two, or -1 if only the negative one occurs.
int findPositive(const Classes& classes, const std::optional<Label>& posLabel = {});

double accuracyScore(const Labels& truth, const Labels& predicted);
double balancedAccuracyScore(const Labels& truth, const Labels& predicted);
double precisionScore(const Labels& truth, const Labels& predicted,
                      const AveragingOptions& options = {});
double recallScore(const Labels& truth, const Labels& predicted,
                   const AveragingOptions& options = {});
double f1Score(const Labels& truth, const Labels& predicted, const AveragingOptions& options = {});
ClassScores precisionRecallFscoreSupport(const Labels& truth, const Labels& predicted,
                                         const LabelOrderOptions& options = {});
// A row for each true class, and a column for each predicted one.
Matrix confusionMatrix(const Labels& truth, const Labels& predicted,
                       const ConfusionOptions& options = {});

}  // namespace occam
