#include "occam/metrics/ranking.h"

#include <limits>

#include "occam/algebra/descending_order.h"
#include "occam/contract/scores.h"
#include "occam/metrics/classification.h"

namespace occam {
namespace {

constexpr Cut flagNothing{std::numeric_limits<double>::infinity(), 0, 0};

void requireScores(const Labels& truth, const Matrix& scores) {
  requirePaired(truth.size(), scores.rows());
  const Index classes = truth.classCount();
  if (classes <= 2 ? scores.cols() <= 2 : scores.cols() == classes) return;
  fail(ErrorCode::BadInput, "yTrue has ", classes, " classes, but the columns of yScore number ",
       scores.cols(), ". Give a column for each class, or for two classes a single one.");
}

std::vector<Cut> binaryCuts(const Labels& truth, const Matrix& scores,
                            const std::optional<Label>& posLabel) {
  if (truth.classCount() > 2) {
    fail(ErrorCode::BadInput, "yTrue has ", truth.classCount(),
         " classes, but a curve is drawn for 2. Compare one class with the rest.");
  }
  requireScores(truth, scores);
  const int positive = findPositive(truth.classes, posLabel);
  const bool isFirstOfTwo = positive == 0 && truth.classCount() == 2;
  return cutsOf(scores.col(isFirstOfTwo ? 0 : scores.cols() - 1), truth.codes, positive);
}

// The last class is positive by default, as it is for a classifier's decision function.
std::vector<Cut> rocCuts(const Labels& truth, const Matrix& scores,
                         const std::optional<Label>& posLabel) {
  requirePaired(truth.size(), scores.rows());
  if (truth.classCount() < 2) {
    fail(ErrorCode::BadInput, "Every label in yTrue is ", quote(truth.classes[0]),
         ". An ROC curve needs examples of 2 classes.");
  }
  return binaryCuts(truth, scores, posLabel.value_or(truth.classes.back()));
}

// Tied scores make one sloping stretch, so that a tied pair counts as half right.
double areaUnderRoc(const std::vector<Cut>& cuts) {
  double area = 0;
  Cut before = flagNothing;
  for (const Cut& cut : cuts) {
    area += (cut.falsePositives - before.falsePositives) *
            (cut.truePositives + before.truePositives) / 2;
    before = cut;
  }
  return area / (before.truePositives * before.falsePositives);
}

double precisionAt(const Cut& cut) {
  return cut.truePositives / (cut.truePositives + cut.falsePositives);
}

double averagePrecision(const std::vector<Cut>& cuts) {
  double sum = 0;
  double found = 0;
  for (const Cut& cut : cuts) {
    sum += (cut.truePositives - found) * precisionAt(cut);
    found = cut.truePositives;
  }
  return found > 0 ? sum / found : 0;
}

// The cuts of one class's scores, among only its examples and those of a rival.
std::vector<Cut> cutsAgainst(const Labels& truth, const Matrix& scores, int positive, int rival) {
  std::vector<int> rows;
  for (int i = 0; i < truth.size(); ++i) {
    if (truth.codes[i] == positive || truth.codes[i] == rival) rows.push_back(i);
  }
  return cutsOf(scores.col(positive)(rows), truth.codes(rows), positive);
}

}  // namespace

std::vector<Cut> cutsOf(const Vector& scores, const Integers& codes, int positive) {
  std::vector<Cut> cuts;
  Cut cut = flagNothing;
  for (const int i : descendingOrder(scores)) {
    if (cuts.empty() || scores[i] != cut.threshold) cuts.emplace_back();
    cut.threshold = scores[i];
    (codes[i] == positive ? cut.truePositives : cut.falsePositives) += 1;
    cuts.back() = cut;
  }
  return cuts;
}

RocCurve rocCurve(const Labels& truth, const Matrix& scores, const RocCurveOptions& options) {
  const std::vector<Cut> cuts = rocCuts(truth, scores, options.posLabel);
  const auto isMidway = [&](size_t k, double Cut::* count) {
    return k > 0 && k + 1 < cuts.size() &&
           cuts[k - 1].*count + cuts[k + 1].*count == 2 * cuts[k].*count;
  };
  std::vector<Cut> kept{flagNothing};
  for (size_t k = 0; k < cuts.size(); ++k) {
    const bool isIntermediate =
        isMidway(k, &Cut::truePositives) && isMidway(k, &Cut::falsePositives);
    if (!options.dropIntermediate || !isIntermediate) kept.push_back(cuts[k]);
  }
  const Index count = std::ssize(kept);
  RocCurve curve{Vector(count), Vector(count), Vector(count)};
  for (Index k = 0; k < count; ++k) {
    curve.fpr[k] = kept[k].falsePositives / cuts.back().falsePositives;
    curve.tpr[k] = kept[k].truePositives / cuts.back().truePositives;
    curve.thresholds[k] = kept[k].threshold;
  }
  return curve;
}

double rocAucScore(const Labels& truth, const Matrix& scores, const RocAucOptions& options) {
  if (truth.classCount() <= 2) return areaUnderRoc(rocCuts(truth, scores, options.posLabel));
  requireScores(truth, scores);
  double sum = 0;
  double weights = 0;
  const auto add = [&](const std::vector<Cut>& cuts, bool countsRivals) {
    const double size = cuts.back().truePositives + (countsRivals ? cuts.back().falsePositives : 0);
    const double weight = options.average == AreaAverage::Weighted ? size : 1;
    sum += weight * areaUnderRoc(cuts);
    weights += weight;
  };
  for (int k = 0; k < truth.classCount(); ++k) {
    if (options.multiClass == ClassPairing::OneVsRest) {
      add(cutsOf(scores.col(k), truth.codes, k), false);
      continue;
    }
    for (int rival = 0; rival < truth.classCount(); ++rival) {
      if (rival != k) add(cutsAgainst(truth, scores, k, rival), true);
    }
  }
  return sum / weights;
}

PrecisionRecallCurve precisionRecallCurve(const Labels& truth, const Matrix& scores,
                                          const PositiveOptions& options) {
  const std::vector<Cut> cuts = binaryCuts(truth, scores, options.posLabel);
  const Index count = std::ssize(cuts);
  const double positives = cuts.back().truePositives;
  PrecisionRecallCurve curve{Vector::Ones(count + 1), Vector::Zero(count + 1), Vector(count)};
  for (Index k = 0; k < count; ++k) {
    const Cut& cut = cuts[count - 1 - k];
    curve.precision[k] = precisionAt(cut);
    curve.recall[k] = positives > 0 ? cut.truePositives / positives : 1;
    curve.thresholds[k] = cut.threshold;
  }
  return curve;
}

double averagePrecisionScore(const Labels& truth, const Matrix& scores,
                             const PositiveOptions& options) {
  if (truth.classCount() <= 2) return averagePrecision(binaryCuts(truth, scores, options.posLabel));
  requireScores(truth, scores);
  double sum = 0;
  for (int k = 0; k < truth.classCount(); ++k) {
    sum += averagePrecision(cutsOf(scores.col(k), truth.codes, k));
  }
  return sum / truth.classCount();
}

}  // namespace occam
