#include "occam/translate/bigrams.h"

#include <cmath>

namespace occam::translation {

void Bigrams::count(const Sentences& sentences, const Concordance& uses) {
  Sparse before{sentences.vocabulary.size()};
  std::vector<int> entryOf(uses.size(), -1);
  const auto tally = [&](int previous) {
    if (entryOf[previous] < before.indptr.back()) {
      entryOf[previous] = static_cast<int>(before.data.size());
      before.add(previous, 0);
    }
    ++before.data[entryOf[previous]];
  };
  for (int sentence = 0; sentence < sentences.size(); ++sentence) tally(sentences[sentence].back());
  before.endRow();
  for (size_t word = 1; word < uses.size(); ++word) {
    for (const auto [sentence, position] : uses[word]) {
      tally(position == 0 ? emptyWord : sentences[sentence][position - 1]);
    }
    before.endRow();
  }
  counts = before.transposed();
}

void Bigrams::prepare() {
  // Taken from each count, and shared among all words. A pair seen once proves little.
  constexpr double discount = 0.9;
  std::vector<double> frequencies(counts.cols);
  double total = 0;
  for (size_t k = 0; k < counts.data.size(); ++k) {
    frequencies[counts.indices[k]] += counts.data[k];
    total += counts.data[k];
  }
  seenFits_.resize(counts.data.size());
  unseenFits_.assign(counts.rows(), 0);
  for (int previous = 0; previous < counts.rows(); ++previous) {
    const int begin = counts.indptr[previous];
    const int end = counts.indptr[previous + 1];
    if (begin == end) continue;
    double uses = 0;
    for (int k = begin; k < end; ++k) uses += counts.data[k];
    const double spared = discount * (end - begin) / uses;
    unseenFits_[previous] = std::log(spared);
    for (int k = begin; k < end; ++k) {
      const double anywhere = frequencies[counts.indices[k]] / total;
      seenFits_[k] = std::log((counts.data[k] - discount) / uses / anywhere + spared);
    }
  }
}

double Bigrams::fit(int previous, int word) const {
  if (previous == unknownWord || word == unknownWord) return 0;
  int at = counts.indptr[previous];
  int length = counts.indptr[previous + 1] - at;
  if (length == 0) return 0;
  // A binary search with no branch to mispredict.
  for (; length > 1; length -= length / 2) {
    at += counts.indices[at + length / 2] <= word ? length / 2 : 0;
  }
  return counts.indices[at] == word ? seenFits_[at] : unseenFits_[previous];
}

}  // namespace occam::translation
