#pragma once

#include <array>
#include <vector>

#include "occam/translate/diagonal.h"
#include "occam/translate/sentences.h"

namespace occam::translation {

// IBM Model 1's table t(target word | source word), and the two halves of a round of EM.
//
// The E step goes through the corpus by target word, not by sentence. All that it then needs of the
// table is one row, which it spreads into a small dense array, so no pair is ever looked up.
class ModelOne {
 public:
  ModelOne(const Sentences& sources, const Sentences& targets, double diagonal);

  // Shares out the uses of further target words, and says whether any are left for this round.
  bool expect(const Sentences& sources, const Sentences& targets);
  void maximize(bool learnsDiagonal);

  // A row for each source word, with its likeliest translations first, and no others.
  Sparse dictionary() const;
  double diagonal() const { return diagonal_.strength(); }
  // How many target words each source word accounted for in the last round.
  const std::vector<double>& totals() const { return totals_; }
  // The mean over target words, under the table that the last round began with.
  double logLikelihood() const { return logLikelihood_; }
  const Concordance& uses() const { return uses_; }

 private:
  struct Cell {
    double chance = 0;
    double count = 0;
  };

  // Packed, since these are most of training's memory.
  struct [[gnu::packed]] Pair {
    int source = 0;
    double chance = 0;
    double count = 0;
  };

  void addPairsOf(int word, const Sentences& sources, const Sentences& targets);
  void shareOut(Use use, const Sentences& sources, const Sentences& targets);

  Concordance uses_;
  // A row for each target word, and an entry for each source word that it has been seen with.
  std::vector<std::vector<Pair>> table_;
  size_t pairCount_ = 0;
  size_t useCount_;
  std::vector<double> totals_;
  std::vector<Cell> row_;
  std::vector<int> lastMet_;
  std::vector<int> met_;
  Diagonal diagonal_;
  DiagonalFit diagonalFit_;
  std::array<double, widestReach> shares_{};
  int fitStride_;
  int usesUntilFit_ = 1;
  int nextWord_ = 0;
  double work_ = 0;
  // The likelihood so far this round is exp(logSum_) × product_, which spares most logarithms.
  double logSum_ = 0;
  double product_ = 1;
  double logLikelihood_ = 0;
};

}  // namespace occam::translation
