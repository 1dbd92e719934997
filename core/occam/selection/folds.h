#pragma once

#include <vector>

#include "occam/selection/split.h"

namespace occam {

class Registry;

// Splits in which each row is tested once, or else any that the user lists.
class Folds {
 public:
  // With strata, each class is dealt round the folds like cards, from where the last class ended.
  // A class with fewer rows than there are folds is therefore missing from some test sets.
  Folds(Index rows, int count, const Labels* strata, const Shuffling& shuffling);
  Folds(Index rows, std::vector<Split> listed);

  int count() const { return count_; }
  Split operator[](int fold) const;

 private:
  int count_;
  Integers foldOfRow_;
  std::vector<Split> listed_;
};

void registerSplits(Registry& registry);

}  // namespace occam
