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
  Step readBatch();
  void keepUsefulFeatures();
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
  // A row for each message read. Each fold scales `frequencies_` afresh into its values.
  Sparse rows_;
  std::vector<double> frequencies_;
  std::vector<int> foldOf_;
  int foldsDone_ = 0;
  std::vector<HeldOutScore> heldOut_;
};

}  // namespace occam
