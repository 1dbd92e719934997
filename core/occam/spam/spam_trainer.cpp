#include "occam/spam/spam_trainer.h"

#include <algorithm>
#include <numeric>

#include "occam/text/room.h"

namespace occam {
namespace {

constexpr size_t bytesPerStep = 1 << 20;
// Below this many messages, a word seen only once is still worth keeping.
constexpr int fewMessages = 1500;
constexpr int foldCount = 3;
// Calibration has two numbers to find, and this many scores are enough.
constexpr size_t enoughScores = 2000;
// With fewer messages in a class, folds say nothing about how sure to be.
constexpr int fewestToCalibrate = 6;

int requireSpamClass(const Labels& labels, const std::optional<Label>& spamLabel) {
  requireTwoClasses(labels);
  const Classes& classes = labels.classes;
  if (classes.size() > 2) {
    fail(ErrorCode::BadInput, "labels has ", classes.size(), " classes, among them ",
         quote(classes[0]), ", ", quote(classes[1]), " and ", quote(classes[2]),
         ". A spam filter takes exactly 2.");
  }
  const int spamClass = findSpamClass(classes, spamLabel);
  if (spamClass >= 0) return spamClass;
  const std::string given =
      sentence("The labels are ", quote(classes[0]), " and ", quote(classes[1]));
  if (spamLabel) {
    fail(ErrorCode::BadInput, given, ", but spamLabel is ", quote(*spamLabel),
         ". It must be one of them.");
  }
  fail(ErrorCode::BadInput, given,
       ". Label only spam as 'spam', true or 1, or name its label with the option spamLabel.");
}

// Deals each class out in turn, so that every fold has its share of both.
std::vector<int> dealFolds(const Vector& signs, Seed seed) {
  std::vector<int> foldOf(signs.size());
  std::array<int, 2> dealt{};
  for (const int i : Random(seed).permutation(signs.size())) {
    foldOf[i] = dealt[signs[i] > 0]++ % foldCount;
  }
  return foldOf;
}

}  // namespace

SpamTrainer::SpamTrainer(Options options, Texts texts, const Labels& labels)
    : texts_(std::move(texts)),
      model_{std::move(options), labels.classes},
      reader_(model_.options.useCues) {
  const int spamClass = requireSpamClass(labels, model_.options.spamLabel);
  signs_ = labels.codes.unaryExpr([=](int code) { return code == spamClass ? 1.0 : -1.0; });
  foldOf_ = dealFolds(signs_, model_.options.randomState);
}

Step SpamTrainer::step() {
  if (rows_.rows() < signs_.size()) return readBatch();
  return needsAnotherFold() ? scoreNextFold() : trainOnAll();
}

SpamModel SpamTrainer::model() const {
  Model model = model_;
  model.restore();
  return model;
}

Step SpamTrainer::readBatch() {
  Sparse row;
  for (size_t bytes = 0; rows_.rows() < texts_.size() && bytes < bytesPerStep;) {
    const std::string_view text = texts_[rows_.rows()];
    // The cues of even a short message cost as much as a few hundred bytes of a long one.
    bytes += text.size() + 200;
    row.indptr.resize(1);
    row.indices.clear();
    row.data.clear();
    reader_.readAll(text, seen_, row);
    entries_.reserve(roomForAll(texts_, rows_.rows(), entries_.size(), entries_.capacity()));
    row.forEachIn(0, [&](int feature, double count) {
      entries_.push_back({feature, static_cast<int>(count)});
    });
    rows_.indptr.push_back(static_cast<int>(entries_.size()));
  }
  Step report{"read", {{"messages", double(rows_.rows())}, {"features", double(seen_.size())}}};
  if (rows_.rows() == texts_.size()) keepUsefulFeatures();
  return report;
}

// A cue seen in one message only is noise, and most cues are such.
bool SpamTrainer::isUseful(std::string_view term, int holding) const {
  return holding >= 2 ||
         (holding == 1 && blockOf(term) == Block::Word && signs_.size() < fewMessages);
}

void SpamTrainer::keepUsefulFeatures() {
  std::vector<int> holding(seen_.size());
  for (const Entry entry : entries_) ++holding[entry.feature];
  Texts kept;
  std::vector<int> columnOf(seen_.size(), -1);
  size_t entryCount = 0;
  for (int j = 0; j < seen_.size(); ++j) {
    if (!isUseful(seen_[j], holding[j])) continue;
    columnOf[j] = static_cast<int>(kept.size());
    kept.add(seen_[j]);
    entryCount += holding[j];
  }
  texts_ = {};
  seen_ = {};
  rows_.cols = kept.size();
  makeRows(columnOf, entryCount);

  model_.terms = Vocabulary(std::move(kept));
  model_.weights = Vector::Zero(rows_.cols);
  model_.tally.widen(rows_.cols);
  for (Index i = 0; i < rows_.rows(); ++i) model_.tally.add(rows_, i, signs_[i] > 0);
}

// In this order, the columns take the memory that the texts had, and the values that of the
// entries.
void SpamTrainer::makeRows(const std::vector<int>& columnOf, size_t entryCount) {
  rows_.indices.resize(entryCount);
  // Leaves room for the few counts that take more than a byte.
  counts_.reserve(entryCount + entryCount / 64);
  int read = 0;
  int written = 0;
  for (int& rowEnd : rows_.indptr) {
    for (const int end = rowEnd; read < end; ++read) {
      const auto [feature, count] = entries_[read];
      if (columnOf[feature] < 0) continue;
      rows_.indices[written++] = columnOf[feature];
      counts_.add(count);
    }
    rowEnd = written;
  }
  entries_ = std::vector<Entry>();
  rows_.data.resize(entryCount);
}

bool SpamTrainer::needsAnotherFold() const {
  return std::min(model_.tally.spamMessages, model_.tally.hamMessages) >= fewestToCalibrate &&
         foldsDone_ < foldCount && heldOut_.size() < enoughScores;
}

// The scales come from the labels too, so the fold is taken out of the tally as well.
Step SpamTrainer::scoreNextFold() {
  Tally tally = model_.tally;
  std::vector<int> training;
  std::vector<int> testing;
  for (int i = 0; i < rows_.rows(); ++i)
    (foldOf_[i] == foldsDone_ ? testing : training).push_back(i);
  for (const int i : testing) tally.add(rows_, i, signs_[i] > 0, -1);
  const LinearScorer scorer = train(tally, training);
  double right = 0;
  for (const int i : testing) {
    const double score = scorer.intercept + rows_.rowDot(i, scorer.weights.data());
    heldOut_.push_back({score, signs_[i]});
    right += score * signs_[i] > 0;
  }
  ++foldsDone_;
  return {"calibrate",
          {{"fold", double(foldsDone_)}, {"accuracy", right / double(testing.size())}}};
}

Step SpamTrainer::trainOnAll() {
  std::vector<int> all(rows_.rows());
  std::iota(all.begin(), all.end(), 0);
  const LinearScorer scorer = train(model_.tally, all);
  const auto [slope, offset] = calibrate(heldOut_, usualSlope(model_.options.classifier));
  model_.weights = slope * scorer.weights;
  model_.intercept = slope * scorer.intercept + offset;
  return {"train",
          {{"features", double(rows_.cols)}, {"slope", slope}, {"offset", offset}},
          scorer.hasConverged ? Status::Converged : Status::IterationLimit};
}

LinearScorer SpamTrainer::train(const Tally& tally, const std::vector<int>& training) {
  Vector scales = featureScales(tally, model_.terms);
  for (Index j = 0; j < scales.size(); ++j) {
    if (!isUseful(model_.terms[j], tally.holding(j))) scales[j] = 0;
  }
  counts_.dampInto(rows_);
  scaleRows(rows_, scales);
  return fitScorer(model_.options.classifier, rows_, signs_, training, model_.options.randomState);
}

}  // namespace occam
