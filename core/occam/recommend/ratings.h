#pragma once

#include "occam/contract/step.h"
#include "occam/data/labels.h"
#include "occam/data/sparse.h"

namespace occam {

// The ratings of one person, who need not have been seen in training.
struct UserRatings {
  Labels items;
  Vector ratings;

  void declare(FieldList& field) {
    field("items", items, "What was rated.");
    field("ratings", ratings, "The rating given, on any scale.");
  }
  // One row, with a column for each known item. Unknown items are left out.
  Sparse rowOver(const Classes& knownItems) const;
};

struct Ratings : UserRatings {
  Labels users;

  void declare(FieldList& field) {
    field("users", users, "Who gave each rating.");
    UserRatings::declare(field);
  }
  // Refuses columns that are empty or of different lengths.
  void requireComplete() const;
  // A row for each user, in order of column. Of a repeated pair, the last rating counts.
  Sparse table() const;
};

// What counts as high or low among some ratings, so that no formula assumes five stars.
struct RatingScale {
  double lowest = 0;
  double highest = 0;
  double mean = 0;
  // The standard deviation, or 1 if all ratings are equal.
  double spread = 1;

  RatingScale() = default;
  explicit RatingScale(const Sparse& table);

  // 0 for a poor rating, 1 for an average one, and at most 2.
  double liking(double rating) const;
  // 0 unless a rating is poor, and at most 1.
  double dislike(double rating) const;
};

inline int countIn(const Sparse& table, Index row) {
  return table.indptr[row + 1] - table.indptr[row];
}
inline Eigen::Map<const Vector> entriesOf(const Sparse& table) {
  return {table.data.data(), std::ssize(table.data)};
}
Vector columnCounts(const Sparse& table);
// Each column's mean, or `fallback` for an empty one.
Vector columnMeans(const Sparse& table, double fallback);

// The same entries, each replaced by change(row, column, value).
Sparse mapEntries(Sparse table, auto&& change) {
  for (Index row = 0; row < table.rows(); ++row) {
    for (int k = table.indptr[row]; k < table.indptr[row + 1]; ++k) {
      table.data[k] = change(row, table.indices[k], table.data[k]);
    }
  }
  return table;
}

}  // namespace occam
