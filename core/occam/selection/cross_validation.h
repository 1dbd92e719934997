#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "occam/selection/folds.h"
#include "occam/selection/scoring.h"

namespace occam {

struct ValidationOptions {
  Value estimator;
  Value paramGrid;
  std::variant<int, std::vector<Split>> cv = 5;
  std::optional<Scoring> scoring;
  Shuffling shuffling;
  bool returnTrainScore = false;

  void declare(OptionList& option) {
    option("estimator", estimator, "The estimator's options.");
    option("paramGrid", paramGrid, "Grids, each listing values for some of those options.");
    option("cv", cv, atLeast(2), "A number of folds, or the rows of each.");
    option("scoring", scoring, "What to measure. By default, the estimator's own score.");
    shuffling.declare(option);
    option("returnTrainScore", returnTrainScore, "Also score each fit on its training rows.");
  }

  // The estimator's options at one point of the grid.
  Value at(const Value& point) const;
  // Gives `estimator` and `paramGrid`, in the type of these options, the types for an algorithm.
  static Type typed(Type options, const Algorithm& algorithm);
};

// One fit on one fold.
struct Trial {
  double testScore = 0;
  double trainScore = 0;
  Index trainSize = 0;
  std::optional<Warning> error;
  std::vector<Warning> warnings;

  void declare(FieldList& field) {
    field.internal("testScore", testScore);
    field.internal("trainScore", trainScore);
    field.internal("trainSize", trainSize);
    field.internal("error", error);
    field.internal("warnings", warnings);
  }
};

using TrainSizes = std::optional<std::vector<double>>;

// A trial for each point of the grid, each training size and each fold, numbered in that order.
// No trial depends on another, so that workers can share them out in any way.
class CrossValidation {
 public:
  CrossValidation(const Algorithm& algorithm, ValidationOptions options, Value::List inputs,
                  const TrainSizes& trainSizes = {});

  const ValidationOptions& options() const { return options_; }
  const Value::List& points() const { return points_; }
  int foldCount() const { return folds_.count(); }
  Index trialCount() const { return std::ssize(points_) * std::ssize(sizes_) * foldCount(); }

  // Takes one step of a trial's training, and gives the trial once it has ended.
  std::optional<Trial> advance(Index trial);
  // The model of the last trial that ended well.
  const Part& latestModel() const { return latestModel_; }
  Value::List releaseInputs() { return std::move(inputs_); }

 private:
  void begin(Index trial);
  Trial score();

  const Algorithm* algorithm_;
  ValidationOptions options_;
  Value::List inputs_;
  Value::List points_;
  Folds folds_;
  // 0 stands for all of a fold's training rows.
  std::vector<int> sizes_;
  Split split_;
  std::unique_ptr<Run> run_;
  Part latestModel_;
};

// Its last inputs are the training sizes and a Share. Its model lists that share's trials.
Algorithm crossValidationOf(const Algorithm& algorithm);

}  // namespace occam
