#pragma once

#include <variant>

#include "occam/recommend/recommender.h"

namespace occam {

struct EvaluationOptions : RankingOptions {
  std::variant<Auto, double> threshold;

  void declare(OptionList& option) {
    RankingOptions::declare(option);
    option("threshold", threshold,
           "The lowest rating that makes an item relevant. 'auto' is three quarters of the way up "
           "the scale: 4 of 5 stars.");
  }
};

struct Evaluation {
  double rmse = 0;
  double ndcg = 0;
  double globalMeanRmse = 0;
  double itemMeanRmse = 0;

  void declare(FieldList& field) {
    field("rmse", rmse, "The root mean squared error of the predicted ratings.");
    field("ndcg", ndcg, "NDCG@n with binary gains, averaged over users with a relevant item.");
    field("globalMeanRmse", globalMeanRmse, "The error of always predicting the mean.");
    field("itemMeanRmse", itemMeanRmse, "The error of predicting each item's mean.");
  }
};

Evaluation evaluate(const Recommender& model, const Ratings& heldOut,
                    const EvaluationOptions& options);

}  // namespace occam
