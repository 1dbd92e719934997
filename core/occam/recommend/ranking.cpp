// The lists of a Recommender. Ranking by predicted rating alone fills a list with obscure items
// that a few people loved, so the default also asks how likely the user is to choose each one.

#include <algorithm>
#include <cmath>

#include "occam/base/probability.h"
#include "occam/recommend/recommender.h"

namespace occam {
namespace {

std::vector<int> allExcept(Index count, const std::vector<int>& excluded) {
  std::vector<char> isExcluded(count);
  for (const int item : excluded) isExcluded[item] = 1;
  std::vector<int> rest;
  rest.reserve(count);
  for (int item = 0; item < count; ++item) {
    if (!isExcluded[item]) rest.push_back(item);
  }
  return rest;
}

// Scaled to a largest value of 1, with negative values raised to 0.
Vector relativeToBest(const Vector& values) {
  return values.cwiseMax(0) / std::max(values.maxCoeff(), 1e-300);
}

// Σ weightᵢ × rowᵢ, where few weights are other than zero.
RowVector weightedSum(const Matrix& rows, const Vector& weights) {
  RowVector sum = RowVector::Zero(rows.cols());
  for (Index i = 0; i < rows.rows(); ++i) {
    if (weights[i] != 0) sum += weights[i] * rows.row(i);
  }
  return sum;
}

Vector dotEachRow(const Matrix& rows, const RowVector& direction) {
  Vector dots(rows.rows());
  for (Index i = 0; i < rows.rows(); ++i) dots[i] = rows.row(i).dot(direction);
  return dots;
}

// For each row i, Σⱼ weightⱼ × cosine(row j, row i), as seen from the centre.
Vector featureOverlap(const Matrix& features, const Vector& centre, const Vector& weights) {
  Vector scales(features.rows());
  for (Index i = 0; i < features.rows(); ++i) {
    const double length = (features.row(i) - centre.transpose()).norm();
    scales[i] = length > 0 ? 1 / length : 0;
  }
  const Vector scaled = weights.cwiseProduct(scales);
  const RowVector direction = weightedSum(features, scaled) - scaled.sum() * centre.transpose();
  return (dotEachRow(features, direction).array() - direction.dot(centre)) * scales.array();
}

}  // namespace

// The log of how likely someone is to choose each item, up to a constant.
Vector Recommender::logAffinity(const Sparse& rated) const {
  Vector likes = Vector::Zero(table.cols);
  Vector dislikes = Vector::Zero(table.cols);
  rated.forEachIn(0, [&](int item, double rating) {
    likes[item] = scale_.liking(rating);
    dislikes[item] = scale_.dislike(rating);
  });
  const double evidence = likes.sum() + dislikes.sum();
  const Vector popularity = relativeToBest(counts_.array() + 1);

  Vector affinity;
  if (evidence == 0) {
    affinity = popularity;
  } else if (isContentBased) {
    const Vector overlap = featureOverlap(itemFactors, factorCentre, likes - dislikes);
    const Vector match = overlap / std::max(overlap.cwiseAbs().maxCoeff(), 1e-300);
    affinity = popularity.array() * (1 + 0.7 * match.array()).cube();
  } else {
    // Shared audiences find close relatives, and the viewing patterns find the broader taste. A
    // little popularity stands in for both where nothing was liked.
    const Vector near =
        relativeToBest(audiences().overlapWith(likes) + 0.04 * popularity.cwiseSqrt());
    const Vector broad =
        relativeToBest(dotEachRow(viewing.basis, weightedSum(viewing.basis, likes)));
    const Vector spared = 1 - audiences().overlapWith(dislikes).array() / evidence;
    affinity = near.array().cube() * (broad.array() + 0.05).sqrt() * spared.array().square();
  }
  return affinity.unaryExpr([&](double x) { return viewing.trust * std::log(x + 1e-12); });
}

ItemList Recommender::rank(const Person& person, const RankingOptions& options) const {
  std::vector<int> unrated = allExcept(table.cols, person.rated.indices);
  if (options.ranking == RankBy::Popularity) return best(counts_, std::move(unrated), options.n);
  const Vector stars =
      (dotEachRow(itemFactors, person.factors) + itemBias).array() + (baseline + person.bias);
  if (options.ranking == RankBy::Stars) return best(stars, std::move(unrated), options.n);

  // The chance of a rating above the mean, and a slight slope to order the items that are sure to
  // be.
  const double noise = std::max(trainingRmse, 0.15 * scale_.spread);
  Vector logScores = logAffinity(person.rated);
  for (const int item : unrated) {
    const double excess = stars[item] - scale_.mean;
    logScores[item] += 0.1 * excess / scale_.spread - softplus(-1.5 * excess / noise);
  }
  ItemList list = best(logScores, std::move(unrated), options.n);
  for (ScoredItem& entry : list) entry.score = std::exp(std::min(entry.score, 700.0));
  return list;
}

// Items are alike if their factors are near, and, as far as it is trusted, if the same people
// liked them.
Vector Recommender::similarityTo(int item) const {
  Vector distances(table.cols);
  for (Index i = 0; i < table.cols; ++i) {
    distances[i] = (itemFactors.row(i) - itemFactors.row(item)).squaredNorm();
  }
  Vector similarity = 1 / (1 + distances.array() / std::max(distances.mean(), 1e-300));
  if (isContentBased) return similarity;
  const Vector overlap = audiences().overlapWith(Vector::Unit(table.cols, item));
  return similarity.array() * (1 - viewing.trust + viewing.trust * overlap.array());
}

int Recommender::requireItem(const Label& item) const {
  const int place = findLabel(items, item);
  if (place >= 0) return place;
  fail(ErrorCode::BadInput, "The item ", quote(item), " is not among the ", items.size(),
       " items seen in training.");
}

ItemList Recommender::similarItems(const Label& item, const ListOptions& options) const {
  const int place = requireItem(item);
  return best(similarityTo(place), allExcept(table.cols, {place}), options.n);
}

[[clang::minsize]] ItemList Recommender::explainFor(const UserRatings& newcomer, const Label& item,
                                                    const ListOptions& options) const {
  const int place = requireItem(item);
  const Vector similarity = similarityTo(place);
  Vector support = Vector::Zero(table.cols);
  std::vector<int> reasons;
  newcomer.rowOver(items).forEachIn(0, [&](int other, double rating) {
    if (other == place || rating < scale_.mean - scale_.spread / 4) return;
    support[other] = scale_.liking(rating) * similarity[other];
    if (support[other] > 0) reasons.push_back(other);
  });
  return best(support / support.sum(), std::move(reasons), options.n);
}

// A tie goes to the item with more ratings.
ItemList Recommender::best(const Vector& scores, std::vector<int> candidates, int n) const {
  const auto end = candidates.begin() + std::min<Index>(n, std::ssize(candidates));
  std::partial_sort(candidates.begin(), end, candidates.end(), [&](int a, int b) {
    if (scores[a] != scores[b]) return scores[a] > scores[b];
    return counts_[a] != counts_[b] ? counts_[a] > counts_[b] : a < b;
  });
  ItemList list;
  for (auto item = candidates.begin(); item != end; ++item) {
    list.push_back({items[*item], scores[*item]});
  }
  return list;
}

}  // namespace occam
