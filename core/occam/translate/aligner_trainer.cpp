#include "occam/translate/aligner_trainer.h"

#include <cmath>
#include <utility>

namespace occam::translation {
namespace {

constexpr size_t bytesPerStep = 2 << 20;
constexpr size_t wordsToCountSwaps = 5000;

Sparse emptyRows(Index rows, Index cols) { return {cols, std::vector<int>(rows + 1)}; }

}  // namespace

AlignerTrainer::AlignerTrainer(Options options, Texts sources, Texts targets)
    : options_(options),
      sourceTexts_(std::move(sources)),
      targetTexts_(std::move(targets)),
      pairCount_(sourceTexts_.size()) {}

Step AlignerTrainer::step() {
  if (pairsRead_ < pairCount_) return read();
  return table_ ? train(*table_) : begin();
}

Step AlignerTrainer::read() {
  for (size_t bytes = 0; pairsRead_ < pairCount_ && bytes < bytesPerStep; ++pairsRead_) {
    const std::string_view source = sourceTexts_[pairsRead_];
    const std::string_view target = targetTexts_[pairsRead_];
    bytes += source.size() + target.size() + 1;
    if (isBlank(source) || isBlank(target)) continue;
    sources_.add(source);
    targets_.add(target);
  }
  return {"read", {{"pairs", static_cast<double>(pairsRead_)}}};
}

Step AlignerTrainer::begin() {
  const Index pairs = sources_.size();
  if (pairs == 0) {
    fail(ErrorCode::BadInput, "No pair has words in both sources and targets. At least one must.");
  }
  sourceTexts_ = {};
  targetTexts_ = {};
  const double* fixed = std::get_if<double>(&options_.diagonal);
  const ModelOne& table = table_.emplace(sources_, targets_, fixed ? *fixed : DiagonalFit::initial);
  bigrams_.count(targets_, table.uses());
  Step report{"start", {{"round", 0}, {"diagonal", table.diagonal()}}};
  if (pairs < pairsRead_) {
    report.warnings.push_back(
        {"empty-sentences", sentence(pairsRead_ - pairs, " of ", pairsRead_,
                                     " pairs have an empty side, and were left out.")});
  }
  return report;
}

Step AlignerTrainer::train(ModelOne& table) {
  if (table.expect(sources_, targets_)) return {"expect", {{"round", round_ + 1.0}}};
  table.maximize(std::holds_alternative<Auto>(options_.diagonal));
  ++round_;
  return {"maximize",
          {{"round", static_cast<double>(round_)},
           {"logLikelihood", table.logLikelihood()},
           {"diagonal", table.diagonal()}},
          round_ < options_.maxIter ? Status::Running : Status::Finished};
}

WordAligner AlignerTrainer::model() const {
  if (round_ == 0 || round_ == options_.maxIter) return buildModel();
  if (!latest_ || latest_->nIter != round_) latest_.emplace(buildModel());
  return *latest_;
}

WordAligner AlignerTrainer::buildModel() const {
  const Index sourceCount = sources_.vocabulary.size();
  const Index targetCount = targets_.vocabulary.size();
  Model model{.sourceVocabulary = sources_.vocabulary,
              .targetVocabulary = targets_.vocabulary,
              .dictionary = emptyRows(sourceCount, targetCount),
              .fertility = Vector::Zero(sourceCount),
              .joins = targets_.usualJoins(),
              .bigrams = bigrams_,
              .nIter = round_};
  if (table_) {
    model.diagonal = table_->diagonal();
    if (round_ > 0) addDictionary(*table_, model);
  } else {
    model.bigrams.counts = emptyRows(targetCount, targetCount);
  }
  model.bigrams.prepare();
  return model;
}

void AlignerTrainer::addDictionary(const ModelOne& table, Model& model) const {
  model.dictionary = table.dictionary();
  Vector& fertility = model.fertility;
  for (const int word : sources_.words) ++fertility[word];
  for (int word = 1; word < fertility.size(); ++word) {
    // A rare word collects shares that are not its own, so each starts from one plain use.
    fertility[word] = std::round(100 * (table.totals()[word] + 1) / (fertility[word] + 1)) / 100;
  }
  model.swapRate = swapRateOf(model);
}

// How often, in a sample of the pairs, two neighbouring words change places.
double AlignerTrainer::swapRateOf(const Model& model) const {
  const int stride = 1 + static_cast<int>(targets_.words.size() / wordsToCountSwaps);
  double swaps = 0;
  double words = 0;
  for (int pair = 0; pair < sources_.size(); pair += stride) {
    if (targets_[pair].size() > wordsToCountSwaps) continue;
    const Integers links = model.alignWords(sources_[pair], targets_[pair]).links;
    for (Index j = 1; j < links.size(); ++j) swaps += links[j] >= 0 && links[j] + 1 == links[j - 1];
    words += static_cast<double>(links.size());
  }
  return swaps / (words + 1);
}

}  // namespace occam::translation
