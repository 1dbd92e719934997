#pragma once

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
// Multiplies each column by its scale, then scales each row to length 1.
void scaleRows(Sparse& rows, const Vector& scales);

}  // namespace occam
