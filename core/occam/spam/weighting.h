#pragma once

#include <cstdint>
#include <vector>

#include "occam/contract/fields.h"
#include "occam/data/sparse.h"
#include "occam/data/vocabulary.h"

namespace occam {

// How many messages of each class there are, and how many of them hold each feature.
struct Tally {
  int spamMessages = 0;
  int hamMessages = 0;
  Integers inSpam;
  Integers inHam;

  void declare(FieldList& field);
  bool isWellFormed(Index featureCount) const;

  // Makes room for new features, which no message holds yet.
  void widen(Index featureCount);
  // Counts the features of a row. With `times` of -1, takes them out again.
  void add(const Sparse& rows, Index row, bool isSpam, int times = 1);
  int messages() const { return spamMessages + hamMessages; }
  int holding(Index feature) const { return inSpam[feature] + inHam[feature]; }
};

// What each feature is worth: more if it is rare, and more if it leans towards one class.
Vector featureScales(const Tally& tally, const Vocabulary& terms);

// Replaces each count c with 1 + log c, since the tenth "free" says less than the first.
void dampCounts(Sparse& counts);

// Keeps a matrix's counts in about a byte each, so that its values can be worked out afresh.
class PackedCounts {
 public:
  void reserve(size_t size) { bytes_.reserve(size); }
  void add(int count) {
    for (; count >= carry; count -= carry) bytes_.push_back(carry);
    bytes_.push_back(static_cast<uint8_t>(count));
  }
  // Writes them as dampCounts() would leave them. `rows` has an entry for each.
  void dampInto(Sparse& rows) const;

 private:
  // This byte is added to those that follow it.
  static constexpr int carry = 255;
  std::vector<uint8_t> bytes_;
};

// Multiplies each column by its scale, then scales each row to length 1.
void scaleRows(Sparse& rows, const Vector& scales);

}  // namespace occam
