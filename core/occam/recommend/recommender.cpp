#include "occam/recommend/recommender.h"

#include <algorithm>

#include "occam/recommend/evaluation.h"
#include "occam/recommend/row_solver.h"

namespace occam {
namespace {

bool hasShape(const Matrix& matrix, Index rows, Index cols) {
  return matrix.rows() == rows && matrix.cols() == cols;
}

}  // namespace

[[clang::minsize]] void Recommender::declare(FieldList& field) {
  field("users", users, "The users' ids, sorted.");
  field("items", items, "The items' ids, sorted.");
  field("userBias", userBias, "How far above others each user rates.");
  field("itemBias", itemBias, "How far above the mean each item is rated.");
  field("userFactors", userFactors, "θ: a row for each user.");
  field("itemFactors", itemFactors, "x: a row for each item, learned or given.");
  field("trainingRmse", trainingRmse, "The root mean squared error on the training ratings.");
  field.internal("table", table);
  field.internal("baseline", baseline);
  field.internal("isContentBased", isContentBased);
  viewing.declare(field);
  field.internal("factorCentre", factorCentre);
  field.internal("itemVariances", itemVariances);
  field.internal("userPenalty", userPenalty);
  field.internal("userPriorWeights", userPriorWeights);
  field.internal("learnsUserBias", learnsUserBias);
}

[[clang::minsize]] void Recommender::restore() {
  const Index userCount = std::ssize(users);
  const Index itemCount = std::ssize(items);
  const Index factorCount = itemFactors.cols();
  requireIntact(areSortedAndDistinct(users) && areSortedAndDistinct(items) &&
                    table.rows() == userCount && table.cols == itemCount && !table.data.empty(),
                "ids and ratings");
  requireIntact(userBias.size() == userCount && itemBias.size() == itemCount &&
                    hasShape(userFactors, userCount, factorCount) &&
                    itemFactors.rows() == itemCount && viewing.basis.rows() == itemCount,
                "biases and factors");
  requireIntact(factorCentre.size() == factorCount && userPenalty.size() == factorCount + 1 &&
                    userPenalty.minCoeff() > 0 &&
                    hasShape(itemVariances, itemCount, isContentBased ? 1 : factorCount + 1) &&
                    hasShape(userPriorWeights, viewing.basis.cols(), factorCount + 1),
                "penalties and priors");
  prepare();
}

void Recommender::prepare() {
  scale_ = RatingScale(table);
  counts_ = columnCounts(table);
}

const Audiences& Recommender::audiences() const {
  if (!audiences_) audiences_ = std::make_shared<const Audiences>(table, scale_);
  return *audiences_;
}

Recommender::Person Recommender::personAt(int user) const {
  Person person{Sparse{table.cols}, 0, RowVector::Zero(itemFactors.cols())};
  if (user >= 0) {
    table.forEachIn(user, [&](int item, double rating) { person.rated.add(item, rating); });
    person.bias = userBias[user];
    person.factors = userFactors.row(user);
  }
  person.rated.endRow();
  return person;
}

// One more "users" step of alternating least squares, for this person alone.
[[clang::minsize]] Recommender::Person Recommender::learn(const UserRatings& newcomer) const {
  Sparse rated = newcomer.rowOver(items);
  const Index count = countIn(rated, 0);
  const Index factorCount = itemFactors.cols();
  Matrix others(count, factorCount + 1);
  Matrix variances = Matrix::Zero(count, factorCount + 1);
  Sparse ratings{count};
  for (int k = 0; k < count; ++k) {
    const int item = rated.indices[k];
    others(k, 0) = itemBias[item];
    others.row(k).tail(factorCount) = itemFactors.row(item) - factorCentre.transpose();
    variances.row(k).head(itemVariances.cols()) = itemVariances.row(item);
    ratings.add(k, rated.data[k] - baseline);
  }
  ratings.endRow();

  RowVector values = viewing.describeUsers(rated).row(0).lazyProduct(userPriorWeights);
  const RowVector penalty = userPenalty.transpose();
  RowSolver(others, variances, penalty, learnsUserBias).solve(ratings, 0, values);
  const RowVector factors = values.tail(factorCount);
  return {std::move(rated), values[0] - factors.dot(factorCentre), factors};
}

// An unknown item, -1, is taken to be an average one.
double Recommender::clippedRating(double bias, const double* factors, int item) const {
  const auto theta = RowVector::Map(factors, itemFactors.cols());
  const double rest =
      item < 0 ? theta.dot(factorCentre) : itemBias[item] + theta.dot(itemFactors.row(item));
  return std::clamp(baseline + bias + rest, scale_.lowest, scale_.highest);
}

Vector Recommender::predict(const Labels& who, const Labels& what) const {
  if (who.size() != what.size()) {
    fail(ErrorCode::BadInput, "There are ", who.size(), " users but ", what.size(),
         " items. Give one of each for every prediction.");
  }
  const Integers rows = who.codesIn(users);
  const Integers columns = what.codesIn(items);
  const Person stranger = personAt(-1);
  Vector ratings(who.size());
  for (Index i = 0; i < who.size(); ++i) {
    const int user = rows[i];
    ratings[i] = user < 0 ? clippedRating(0, stranger.factors.data(), columns[i])
                          : clippedRating(userBias[user], userFactors.row(user).data(), columns[i]);
  }
  return ratings;
}

Vector Recommender::predictFor(const UserRatings& newcomer, const Labels& what) const {
  const Person person = learn(newcomer);
  const Integers columns = what.codesIn(items);
  return columns.unaryExpr(
      [&](int item) { return clippedRating(person.bias, person.factors.data(), item); });
}

ItemList Recommender::recommend(const Label& user, const RankingOptions& options) const {
  return rank(personAt(findLabel(users, user)), options);
}

ItemList Recommender::recommendFor(const UserRatings& newcomer,
                                   const RankingOptions& options) const {
  return rank(learn(newcomer), options);
}

[[clang::minsize]] void addRecommenderMethods(Methods<Recommender> methods) {
  methods.property("globalMean", &Recommender::globalMean, "The mean of the training ratings.")
      .query("predict", &Recommender::predict, {"users", "items"},
             "The rating of each pair, within the range seen in training.")
      .query("predictFor", &Recommender::predictFor, {"newcomer", "items"},
             "The ratings that someone new would give, without retraining.")
      .query("recommend", &Recommender::recommend, {"user", "options"},
             "The best items that a user has not rated, best first.")
      .query("recommendFor", &Recommender::recommendFor, {"newcomer", "options"},
             "The best items for someone new, without retraining. Unknown items are ignored.")
      .query("similarItems", &Recommender::similarItems, {"item", "options"},
             "The items most like this one, with scores from 0 to 1.")
      .query("explainFor", &Recommender::explainFor, {"newcomer", "item", "options"},
             "\"Because you liked…\": the newcomer's items that speak most for this one, each with "
             "its share of liking × similarity.")
      .query("evaluate", &evaluate, {"heldOut", "options"},
             "Scores predictions and lists against ratings that were held out of training.");
}

}  // namespace occam
