#pragma once

#include <vector>

#include "occam/spam/calibration.h"
#include "occam/spam/feature_reader.h"
#include "occam/spam/spam_filter.h"

namespace occam {

// Reads the messages, scores held-out folds to learn what a score is worth, then trains on all.
class SpamTrainer {
 public:
  using Options = SpamOptions;
  using Model = SpamModel;

  SpamTrainer(Options options, Texts texts, const Labels& labels);
  Step step();
  Model model() const;

 private:
  struct Entry {
    int feature;
    int count;
  };

  Step readBatch();
  void keepUsefulFeatures();
  void makeRows(const std::vector<int>& columnOf, size_t entryCount);
  bool needsAnotherFold() const;
  Step scoreNextFold();
  Step trainOnAll();
  LinearScorer train(const Tally& tally, const std::vector<int>& training);
  bool isUseful(std::string_view term, int holding) const;

  Texts texts_;
  // +1 for spam, -1 for ham.
  Vector signs_;
  Model model_;
  FeatureReader reader_;
  Vocabulary seen_;
  // The features of the messages read so far. `rows_.indptr` says where each message ends.
  std::vector<Entry> entries_;
  // A row for each message, once all are read. Each fold scales `counts_` afresh into its values.
  Sparse rows_;
  PackedCounts counts_;
  std::vector<int> foldOf_;
  int foldsDone_ = 0;
  std::vector<HeldOutScore> heldOut_;
};

}  // namespace occam
