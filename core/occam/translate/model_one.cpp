#include "occam/translate/model_one.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "occam/base/error.h"

namespace occam::translation {
namespace {

constexpr double linksPerStep = 8e6;
constexpr size_t mostPairs = 40'000'000;
// One number is well enough known from this many words.
constexpr size_t wordsToFitDiagonal = 20'000;
// Keeps a long run clear of zeros, and of the slow arithmetic of denormal numbers.
constexpr double leastChance = 1e-30;

constexpr int mostTranslations = 20;
constexpr double leastKept = 1e-3;
// Six decimals keep a saved model short.
constexpr double precision = 1e6;

}  // namespace

ModelOne::ModelOne(const Sentences& sources, const Sentences& targets, double diagonal)
    : uses_(concordanceOf(targets)),
      table_(uses_.size()),
      useCount_(targets.words.size()),
      row_(sources.vocabulary.size()),
      lastMet_(row_.size(), -1),
      met_(row_.size() + 1),
      diagonal_(diagonal),
      fitStride_(1 + static_cast<int>(useCount_ / wordsToFitDiagonal)) {}

// Every translation starts out equally likely.
void ModelOne::addPairsOf(int word, const Sentences& sources, const Sentences& targets) {
  size_t count = 0;
  const auto meet = [&](int source) {
    met_[count] = source;
    count += std::exchange(lastMet_[source], word) != word;
  };
  for (const auto [sentence, position] : uses_[word]) {
    const std::span<const int> source = sources[sentence];
    const Reach reach = diagonal_.reachOf(static_cast<int>(source.size()), position,
                                          static_cast<int>(targets[sentence].size()));
    meet(emptyWord);
    for (const int each : source.subspan(reach.first, reach.count)) meet(each);
  }
  const double chance = 1.0 / static_cast<double>(uses_.size() - 1);
  table_[word] = std::vector<Pair>(count);
  for (size_t k = 0; k < count; ++k) table_[word][k] = {met_[k], chance};
  pairCount_ += count;
  if (pairCount_ > mostPairs) {
    fail(ErrorCode::TooLarge, "The sentences hold more than ", mostPairs,
         " different pairs of words. Use fewer or shorter sentences.");
  }
}

// Splits one use of a target word among the source words that may have caused it.
void ModelOne::shareOut(Use use, const Sentences& sources, const Sentences& targets) {
  const auto [sentence, position] = use;
  const int sourceLength = static_cast<int>(sources[sentence].size());
  const int targetLength = static_cast<int>(targets[sentence].size());
  const Reach reach = diagonal_.reachOf(sourceLength, position, targetLength);
  const int* source = sources[sentence].data() + reach.first;
  Cell* row = row_.data();
  double* shares = shares_.data();

  // Each source word's claim is its weight × t(target word | source word).
  DoublePair weights{};
  DoublePair claims{};
  int i = 0;
  for (; i + 1 < reach.count; i += 2) {
    const DoublePair weight = reach.twoWeights(i);
    const DoublePair claim = weight * DoublePair{row[source[i]].chance, row[source[i + 1]].chance};
    store(shares + i, claim);
    weights += weight;
    claims += claim;
  }
  if (i < reach.count) {
    shares[i] = reach.weight(i) * row[source[i]].chance;
    weights[0] += reach.weight(i);
    claims[0] += shares[i];
  }
  const double toChance = (1 - emptyChance) / (weights[0] + weights[1]);
  const double fromNothing = emptyChance * row[emptyWord].chance;
  const double likelihood = fromNothing + toChance * (claims[0] + claims[1]);

  const double scale = toChance / likelihood;
  row[emptyWord].count += fromNothing / likelihood;
  for (i = 0; i < reach.count; ++i) row[source[i]].count += scale * shares[i];

  product_ *= likelihood;
  if (product_ < 1e-200) logSum_ += std::log(std::exchange(product_, 1));
  work_ += reach.count;
  if (--usesUntilFit_ == 0) {
    usesUntilFit_ = fitStride_;
    diagonalFit_.observe(reach, shares, scale, sourceLength, placeOf(position, targetLength));
  }
}

bool ModelOne::expect(const Sentences& sources, const Sentences& targets) {
  for (work_ = 0; nextWord_ < std::ssize(uses_) && work_ < linksPerStep; ++nextWord_) {
    std::vector<Pair>& pairs = table_[nextWord_];
    if (pairs.empty()) addPairsOf(nextWord_, sources, targets);
    for (const Pair& pair : pairs) row_[pair.source] = {pair.chance, 0};
    for (const Use use : uses_[nextWord_]) shareOut(use, sources, targets);
    for (Pair& pair : pairs) pair.count = row_[pair.source].count;
  }
  return nextWord_ < std::ssize(uses_);
}

void ModelOne::maximize(bool learnsDiagonal) {
  totals_.assign(row_.size(), 0);
  for (const std::vector<Pair>& pairs : table_) {
    for (const Pair& pair : pairs) totals_[pair.source] += pair.count;
  }
  for (std::vector<Pair>& pairs : table_) {
    for (Pair& pair : pairs) pair.chance = std::max(pair.count / totals_[pair.source], leastChance);
  }
  if (learnsDiagonal) diagonal_ = Diagonal(diagonalFit_.improve(diagonal()));
  logLikelihood_ = (logSum_ + std::log(product_)) / static_cast<double>(useCount_);
  diagonalFit_ = {};
  logSum_ = 0;
  product_ = 1;
  nextWord_ = 0;
}

Sparse ModelOne::dictionary() const {
  // Each source word has a short list, in order, with a spare place at its end.
  constexpr size_t places = mostTranslations + 1;
  std::vector<double> chances(row_.size() * places);
  std::vector<int> words(chances.size());
  std::vector<int> lengths(row_.size());
  for (int word = 0; word < std::ssize(table_); ++word) {
    for (const Pair& pair : table_[word]) {
      const int source = pair.source;
      const double chance = pair.chance;
      if (chance < leastKept) continue;
      const size_t head = source * places;
      size_t at = head + lengths[source];
      for (; at > head && chances[at - 1] < chance; --at) {
        chances[at] = chances[at - 1];
        words[at] = words[at - 1];
      }
      chances[at] = chance;
      words[at] = word;
      lengths[source] = std::min(lengths[source] + 1, mostTranslations);
    }
  }
  Sparse kept{std::ssize(table_)};
  const size_t keptCount = std::accumulate(lengths.begin(), lengths.end(), size_t{0});
  kept.indices.reserve(keptCount);
  kept.data.reserve(keptCount);
  for (size_t source = 0; source < row_.size(); ++source) {
    for (size_t at = source * places; at < source * places + lengths[source]; ++at) {
      kept.add(words[at], std::floor(chances[at] * precision) / precision);
    }
    kept.endRow();
  }
  return kept;
}

}  // namespace occam::translation
