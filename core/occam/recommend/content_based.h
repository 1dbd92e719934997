#pragma once

#include "occam/recommend/training.h"

namespace occam {

struct ItemFeatures {
  Labels items;
  Matrix features;

  void declare(FieldList& field) {
    field("items", items, "Every rated item, and any others that may be recommended.");
    field("features", features, "A row for each of those items.");
  }
};

struct DescribedRatings : Ratings {
  ItemFeatures itemFeatures;

  void declare(FieldList& field) {
    Ratings::declare(field);
    field("itemFeatures", itemFeatures, "What is known of each item.");
  }
};

// Holds each item's x at its given features, and fits a ridge regression for each user.
class ContentBasedTrainer : public RecommenderTrainer {
 public:
  using Options = RecommenderOptions;

  ContentBasedTrainer(const Options& options, DescribedRatings data);
};

void registerContentBasedRecommender(Registry& registry);

}  // namespace occam
