#pragma once

#include "occam/base/random.h"
#include "occam/recommend/ratings.h"

namespace occam {

// A low-rank model of who rated what, whatever the ratings were. People choose what they watch,
// so this says much about both taste and what they will watch next.
struct ViewingPatterns {
  // A row for each item and a column for each pattern.
  Matrix basis;
  RowVector strengths;
  // From 0, if the table is full or filled at random, to 1 if it is far from either, or if
  // the ratings are all equal and say nothing themselves.
  double trust = 0;

  ViewingPatterns() = default;
  ViewingPatterns(const Sparse& table, Index count, Random& random);

  void declare(FieldList& field) {
    field.internal("basis", basis);
    field.internal("trust", trust);
  }

  // What the patterns say of each user or item, as features of length below 1.
  Matrix describeUsers(const Sparse& table) const;
  Matrix describeItems(const Vector& counts) const;
};

// Compares items by the people who liked them.
class Audiences {
 public:
  Audiences(const Sparse& table, const RatingScale& scale);

  // For each item i, Σⱼ weightⱼ × cosine(audience of j, audience of i).
  Vector overlapWith(const Vector& weights) const;

 private:
  Sparse byUser_;
  Sparse byItem_;
};

}  // namespace occam
