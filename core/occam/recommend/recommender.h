#pragma once

#include <memory>
#include <vector>

#include "occam/contract/registry.h"
#include "occam/recommend/ratings.h"
#include "occam/recommend/viewing.h"

namespace occam {

enum class RankBy { Blend, Stars, Popularity };
constexpr auto namesOf(RankBy) { return std::array{"blend", "stars", "popularity"}; }

struct ListOptions {
  int n = 10;

  void declare(OptionList& option) { option("n", n, atLeast(0), "The most items to list."); }
};

struct RankingOptions : ListOptions {
  RankBy ranking = RankBy::Blend;

  void declare(OptionList& option) {
    ListOptions::declare(option);
    option("ranking", ranking,
           "Score by the chance of both choosing and liking an item, by its predicted rating "
           "(unclipped), or by its number of ratings.");
  }
};

struct ScoredItem {
  Label item;
  double score = 0;

  void declare(FieldList& field) {
    field("item", item, "The item's id.");
    field("score", score, "Higher is better.");
  }
};
using ItemList = std::vector<ScoredItem>;

// The model of both recommenders: rating = mean + item's bias + user's bias + θ·x.
struct Recommender {
  Classes users;
  Classes items;
  Vector userBias;
  Vector itemBias;
  Matrix userFactors;
  Matrix itemFactors;
  // The training ratings, a row for each user.
  Sparse table;
  // The global mean, or 0 without normalisation.
  double baseline = 0;
  double trainingRmse = 0;
  bool isContentBased = false;
  ViewingPatterns viewing;
  // For learning a newcomer as the known users were learned.
  Vector factorCentre;
  Matrix itemVariances;
  Vector userPenalty;
  Matrix userPriorWeights;
  bool learnsUserBias = true;

  void declare(FieldList& field);
  void restore();
  // Works out what is not saved.
  void prepare();

  double globalMean() const { return scale_.mean; }
  const RatingScale& scale() const { return scale_; }

  Vector predict(const Labels& who, const Labels& what) const;
  Vector predictFor(const UserRatings& newcomer, const Labels& what) const;
  ItemList recommend(const Label& user, const RankingOptions& options) const;
  ItemList recommendFor(const UserRatings& newcomer, const RankingOptions& options) const;
  ItemList similarItems(const Label& item, const ListOptions& options) const;
  ItemList explainFor(const UserRatings& newcomer, const Label& item,
                      const ListOptions& options) const;

 private:
  struct Person {
    // One row of ratings.
    Sparse rated;
    double bias = 0;
    RowVector factors;
  };

  Person personAt(int user) const;
  Person learn(const UserRatings& newcomer) const;
  double clippedRating(double bias, const double* factors, int item) const;
  int requireItem(const Label& item) const;

  const Audiences& audiences() const;
  Vector logAffinity(const Sparse& rated) const;
  Vector similarityTo(int item) const;
  ItemList rank(const Person& person, const RankingOptions& options) const;
  ItemList best(const Vector& scores, std::vector<int> candidates, int n) const;

  RatingScale scale_;
  Vector counts_;
  // Twice the size of the table, so made only when a list first needs it.
  mutable std::shared_ptr<const Audiences> audiences_;
};

void addRecommenderMethods(Methods<Recommender> methods);

}  // namespace occam
