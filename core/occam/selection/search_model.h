#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "occam/selection/cross_validation.h"

// What a grid search has found, and the best model, which answers for it.

namespace occam::search {

struct Scores {
  Vector folds;
  double mean = 0;
  double deviation = 0;

  void declare(FieldList& field) {
    field.internal("folds", folds);
    field.internal("mean", mean);
    field.internal("deviation", deviation);
  }
};

struct Point {
  Value params;
  Scores test;
  Scores train;
  int rank = 0;
  // If any fold failed, the point has no score.
  std::optional<std::string> error;

  void declare(FieldList& field) {
    field.internal("params", params);
    field.internal("test", test);
    field.internal("train", train);
    field.internal("rank", rank);
    field.internal("error", error);
  }
};

struct Findings {
  std::vector<Point> points;
  // -1 while every point has failed.
  int bestIndex = -1;
  Value best;

  void declare(FieldList& field) {
    field.internal("points", points);
    field.internal("bestIndex", bestIndex);
    field.internal("best", best);
  }
};

// Equal scores share a rank, and failures come last.
void rank(std::vector<Point>& points);

struct SearchModel final : AnyModel {
  Value encode() const override;
  Value ask(const std::string& method, Value::List& arguments) const;

  Findings findings;
  Part best;
  std::optional<Scoring> scoring;
};

std::unique_ptr<AnyModel> restoreSearch(const Algorithm& algorithm,
                                        const ValidationOptions& options, Value fields);

}  // namespace occam::search
