#pragma once

#include <vector>

#include "occam/translate/sentences.h"

namespace occam::translation {

// A language model that knows only which word follows which, smoothed by absolute discounting.
struct Bigrams {
  void count(const Sentences& sentences, const Concordance& uses);
  // Works out the rest from the counts.
  void prepare();

  // log(P(word | previous) / P(word)): how much likelier the word is here than anywhere.
  double fit(int previous, int word) const;

  // A row for each word, with the words that followed it in rising order.
  Sparse counts;

 private:
  std::vector<double> seenFits_;
  std::vector<double> unseenFits_;
};

}  // namespace occam::translation
