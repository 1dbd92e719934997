#include "occam/spam/weighting.h"

#include <array>
#include <cmath>
#include <utility>

#include "occam/contract/codec.h"
#include "occam/spam/feature_reader.h"
#include "occam/text/tfidf_vectorizer.h"

namespace occam {
namespace {

// A feature that leans neither way keeps this much.
constexpr double neutralLean = 0.3;
// Cues have half their weight at this many messages. In a handful, they match only by chance.
constexpr double cueRamp = 50;
constexpr double lengthRamp = 300;
constexpr int mostMessages = 1'000'000'000;

// Nearly all counts are small, so their logarithms are worked out once.
class Logarithms {
 public:
  Logarithms() {
    for (int count = 1; count < size; ++count) table_[count] = std::log(count);
  }
  double operator()(int count) const { return count < size ? table_[count] : std::log(count); }

 private:
  static constexpr int size = 128;
  std::array<double, size> table_{};
};

bool fits(const Integers& holding, Index featureCount, int messages) {
  return messages >= 0 && messages < mostMessages && holding.size() == featureCount &&
         std::ranges::all_of(holding, [=](int count) { return count >= 0 && count <= messages; });
}

}  // namespace

void Tally::declare(FieldList& field) {
  field.internal("spamMessages", spamMessages);
  field.internal("hamMessages", hamMessages);
  field.internal("inSpam", inSpam);
  field.internal("inHam", inHam);
}

bool Tally::isWellFormed(Index featureCount) const {
  return fits(inSpam, featureCount, spamMessages) && fits(inHam, featureCount, hamMessages);
}

void Tally::widen(Index featureCount) {
  inSpam.conservativeResizeLike(Integers::Zero(featureCount));
  inHam.conservativeResizeLike(Integers::Zero(featureCount));
}

void Tally::add(const Sparse& rows, Index row, bool isSpam, int times) {
  (isSpam ? spamMessages : hamMessages) += times;
  int* holding = (isSpam ? inSpam : inHam).data();
  rows.forEachIn(row, [=](int feature, double) { holding[feature] += times; });
}

Vector featureScales(const Tally& tally, const Vocabulary& terms) {
  const Logarithms log;
  const double messages = tally.messages();
  const double highestIdf = inverseDocumentFrequency(0, messages);
  const double cueShare = messages / (messages + cueRamp);
  const auto smoothedTotal = [](const Integers& holding) {
    return holding.cast<double>().sum() + static_cast<double>(holding.size());
  };
  const double evenRatio = std::log(smoothedTotal(tally.inSpam) / smoothedTotal(tally.inHam));
  Vector scales(terms.size());
  for (Index j = 0; j < terms.size(); ++j) {
    const double idf = highestIdf - log(tally.holding(j) + 1);
    // Naive Bayes's log-count ratio, as in Wang and Manning (2012).
    const double lean = log(tally.inSpam[j] + 1) - log(tally.inHam[j] + 1) - evenRatio;
    const Block block = blockOf(terms[j]);
    double weight = block == Block::Word ? 1 : cueShare * blocks[static_cast<size_t>(block)].weight;
    // An unusual length would outweigh all the words of a short note, on a few messages' evidence.
    if (block == Block::Length) weight *= tally.holding(j) / (tally.holding(j) + lengthRamp);
    scales[j] = weight * idf * std::sqrt(neutralLean + std::abs(lean));
  }
  return scales;
}

void dampCounts(Sparse& counts) {
  const Logarithms log;
  for (double& count : counts.data) count = 1 + log(static_cast<int>(count));
}

void PackedCounts::dampInto(Sparse& rows) const {
  const Logarithms log;
  double* value = rows.data.data();
  int count = 0;
  for (const uint8_t byte : bytes_) {
    count += byte;
    if (byte != carry) *value++ = 1 + log(std::exchange(count, 0));
  }
}

void scaleRows(Sparse& rows, const Vector& scales) {
  for (size_t k = 0; k < rows.data.size(); ++k) rows.data[k] *= scales[rows.indices[k]];
  normalizeRows(rows, RowNorm::L2);
}

}  // namespace occam
