#include "occam/recommend/viewing.h"

#include <algorithm>
#include <cmath>

#include "occam/base/limits.h"
#include "occam/recommend/sparse_svd.h"

namespace occam {
namespace {

constexpr int svdRounds = 5;

// The share of a measure that lies beyond what chance would give.
double beyondChance(double observed, double byChance) {
  return byChance > 0 && observed > byChance ? 1 - byChance / observed : 0;
}

// Compares the table with one in which each user rates as many items, picked at random. There,
// counts vary binomially and every pattern but the first ends at the Marchenko-Pastur edge.
double trustIn(const Sparse& table, const RowVector& strengths) {
  const Vector allCounts = columnCounts(table);
  const double users = table.rows();
  const double items = (allCounts.array() > 0).count();
  double countVariance = 0;
  double entryVariance = 0;
  for (Index user = 0; user < table.rows(); ++user) {
    const double share = countIn(table, user) / items;
    countVariance += share * (1 - share);
    entryVariance += (1 - share) / (users * items);
  }
  const double meanCount = allCounts.sum() / items;
  const double observedVariance = allCounts.squaredNorm() / items - meanCount * meanCount;
  const double edge = std::sqrt(users) + std::sqrt(items);
  // The multiples leave room for luck.
  return std::max(beyondChance(observedVariance, 2 * countVariance),
                  beyondChance(strengths[1] * strengths[1], 1.1 * entryVariance * edge * edge));
}

// Gives each row a length that grows with the number of ratings behind it.
void weighByEvidence(Matrix& features, Index row, double count, double trust) {
  const double length = features.row(row).norm();
  if (length > 0) features.row(row) *= trust * std::sqrt(count / (count + 20)) / length;
}

}  // namespace

ViewingPatterns::ViewingPatterns(const Sparse& table, Index count, Random& random) {
  requireRoomFor("The table of viewing patterns", table.rows() + table.cols, count);
  const Sparse watched = mapEntries(
      table, [&](Index user, int, double) { return 1 / std::sqrt(countIn(table, user)); });
  SingularVectors leading = leadingSingularVectors(watched, count, svdRounds, random);
  basis = std::move(leading.vectors);
  strengths = std::move(leading.values);
  const bool isAllThereIs = entriesOf(table).minCoeff() == entriesOf(table).maxCoeff();
  trust = isAllThereIs ? 1 : trustIn(table, strengths);
}

Matrix ViewingPatterns::describeUsers(const Sparse& table) const {
  Matrix features = Matrix::Zero(table.rows(), basis.cols());
  for (Index user = 0; user < table.rows(); ++user) {
    table.forEachIn(user, [&](int item, double) { features.row(user) += basis.row(item); });
    weighByEvidence(features, user, countIn(table, user), trust);
  }
  return features;
}

Matrix ViewingPatterns::describeItems(const Vector& counts) const {
  Matrix features = basis.array().rowwise() * strengths.array();
  for (Index item = 0; item < counts.size(); ++item) {
    weighByEvidence(features, item, counts[item], trust);
  }
  return features;
}

Audiences::Audiences(const Sparse& table, const RatingScale& scale) {
  // Someone who rates everything says less about any two items.
  Vector voices(table.rows());
  for (Index user = 0; user < table.rows(); ++user) {
    voices[user] = 1 / std::sqrt(std::sqrt(countIn(table, user) + 1.0));
  }
  Vector sizes = Vector::Zero(table.cols);
  byUser_ = mapEntries(table, [&](Index user, int item, double rating) {
    const double liking = voices[user] * scale.liking(rating);
    sizes[item] += liking * liking;
    return liking;
  });
  // Three unseen fans for each item, so that a single shared fan is no proof of likeness.
  sizes = (sizes.array() + 3 * sizes.sum() / std::ssize(table.data) + 1e-12).sqrt();
  byUser_ = mapEntries(std::move(byUser_),
                       [&](Index, int item, double liking) { return liking / sizes[item]; });
  byItem_ = byUser_.transposed();
}

Vector Audiences::overlapWith(const Vector& weights) const {
  const auto spread = [](const Sparse& table, const Vector& amounts) {
    Vector sums = Vector::Zero(table.cols);
    for (Index row = 0; row < amounts.size(); ++row) {
      if (amounts[row] != 0) table.addRowTo(row, amounts[row], sums.data());
    }
    return sums;
  };
  return spread(byUser_, spread(byItem_, weights));
}

}  // namespace occam
