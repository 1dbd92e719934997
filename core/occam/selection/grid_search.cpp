#include "occam/selection/grid_search.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "occam/algebra/descending_order.h"
#include "occam/selection/cross_validation.h"

namespace occam {
namespace {

struct SearchOptions {
  ValidationOptions validation;
  bool refit = true;

  void declare(OptionList& option) {
    validation.declare(option);
    option("refit", refit, "Fit the best point on all the data, so that the search can predict.");
  }
};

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

Scores scoresOf(const Trial* trials, int folds, double Trial::* score) {
  Vector values(folds);
  for (int fold = 0; fold < folds; ++fold) values[fold] = trials[fold].*score;
  const auto [mean, deviation] = spreadOf(values);
  return {std::move(values), mean, deviation};
}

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
void rank(std::vector<Point>& points) {
  Vector means(std::ssize(points));
  for (Index i = 0; i < means.size(); ++i)
    means[i] = points[i].error ? -INFINITY : points[i].test.mean;
  const Integers order = descendingOrder(means);
  for (int i = 0; i < order.size(); ++i) {
    const bool isTied = i > 0 && means[order[i]] == means[order[i - 1]];
    points[order[i]].rank = isTied ? points[order[i - 1]].rank : i + 1;
  }
}

struct SearchModel final : AnyModel {
  Value encode() const override {
    Value fields = Codec<Findings>::encode(findings);
    if (best.model) *fields.find("best") = best.encode();
    return fields;
  }

  Value ask(const std::string& method, Value::List& arguments) const {
    if (!best.model) {
      fail(ErrorCode::BadOption, "The search has no model to ask. Fit it with refit: true.");
    }
    if (method != "score" || !scoring) return best.call(method, std::move(arguments));
    if (arguments[0].rowCount() != arguments[1].rowCount()) {
      fail(ErrorCode::BadInput, "X has ", arguments[0].rowCount(), " rows, but y has ",
           arguments[1].rowCount(), ". They must have the same number.");
    }
    return scoreOf(best, std::move(arguments), scoring);
  }

  Findings findings;
  Part best;
  std::optional<Scoring> scoring;
};

class SearchTrainer final : public AnyTrainer {
 public:
  SearchTrainer(const Algorithm& algorithm, SearchOptions options, Value::List inputs,
                std::vector<Trial> trials)
      : algorithm_(&algorithm),
        refits_(options.refit),
        validation_(algorithm, std::move(options.validation), std::move(inputs)),
        trials_(std::move(trials)) {
    while (isSearching() && hasTrialsOfNextPoint()) judgeNextPoint();
  }

  Step step() override {
    Step step = isSearching() ? search() : refits_ ? refit() : Step{"search"};
    if (!isSearching() && !refits_) step.status = Status::Finished;
    if (step.status != Status::Running) addWarningsOfSearch(step.warnings);
    return step;
  }

  std::unique_ptr<AnyModel> model() const override {
    auto model = std::make_unique<SearchModel>();
    model->findings = findings_;
    rank(model->findings.points);
    if (refits_) model->best = refit_ ? Part::of(*refit_) : bestOnAFold_;
    model->scoring = validation_.options().scoring;
    return model;
  }

  void retune(Value) override {}

 private:
  bool isSearching() const { return findings_.points.size() < validation_.points().size(); }
  bool hasTrialsOfNextPoint() const {
    return trials_.size() >= (findings_.points.size() + 1) * validation_.foldCount();
  }
  const Point& best() const { return findings_.points[findings_.bestIndex]; }

  Step search() {
    while (!hasTrialsOfNextPoint()) {
      if (auto trial = validation_.advance(std::ssize(trials_)))
        trials_.push_back(std::move(*trial));
    }
    judgeNextPoint();
    if (findings_.bestIndex + 1 == std::ssize(findings_.points))
      bestOnAFold_ = validation_.latestModel();
    Step step{"search",
              {{"done", double(trials_.size())}, {"total", double(validation_.trialCount())}}};
    if (findings_.bestIndex >= 0) step.metrics.push_back({"bestScore", best().test.mean});
    return step;
  }

  // The first of equal points stays the best.
  void judgeNextPoint() {
    const int index = static_cast<int>(findings_.points.size());
    const int folds = validation_.foldCount();
    const Trial* trials = trials_.data() + index * folds;
    Point point{validation_.points()[index], scoresOf(trials, folds, &Trial::testScore),
                scoresOf(trials, folds, &Trial::trainScore)};
    for (int fold = 0; fold < folds && !point.error; ++fold) {
      if (const auto& error = trials[fold].error) point.error = error->message;
    }
    const bool isBest =
        !point.error && (findings_.bestIndex < 0 || point.test.mean > best().test.mean);
    findings_.points.push_back(std::move(point));
    if (isBest) findings_.bestIndex = index;
    if (isSearching() || findings_.bestIndex >= 0) return;
    fail(ErrorCode::BadInput, "Every point of the grid failed. ",
         findings_.points[0].error.value_or(""));
  }

  Step refit() {
    if (!refit_) {
      refit_ = std::make_unique<Run>(*algorithm_, validation_.options().at(best().params),
                                     validation_.releaseInputs());
    }
    refit_->step();
    return {"refit", refit_->latest().metrics, refit_->latest().status, refit_->warnings()};
  }

  void addWarningsOfSearch(std::vector<Warning>& warnings) const {
    const auto& points = findings_.points;
    const auto hasFailed = [](const Point& point) { return point.error.has_value(); };
    if (const auto first = std::ranges::find_if(points, hasFailed); first != points.end()) {
      warnings.push_back(
          {"fit-failed", sentence(std::ranges::count_if(points, hasFailed), " of ", points.size(),
                                  " grid points failed: see cvResults.errors. The first is point ",
                                  first - points.begin(), ". ", first->error.value_or(""))});
    }
    for (const Trial& trial : trials_) {
      for (const auto& [code, message] : trial.warnings) {
        warnings.push_back({code, "In cross-validation: " + message});
      }
    }
  }

  const Algorithm* algorithm_;
  bool refits_;
  CrossValidation validation_;
  std::vector<Trial> trials_;
  Findings findings_;
  // Stands in for the best model until the refit begins.
  Part bestOnAFold_;
  std::unique_ptr<Run> refit_;
};

std::unique_ptr<AnyModel> restoreSearch(const Algorithm& algorithm, Value given, Value fields) {
  const ValidationOptions options = Codec<SearchOptions>::decode(given).validation;
  auto model = std::make_unique<SearchModel>();
  model->findings = Codec<Findings>::decode(fields);
  model->scoring = options.scoring;
  requireScorable(algorithm, options.scoring);
  auto& [points, bestIndex, best] = model->findings;
  const bool hasBest = !best.get<Value::Null>();
  requireIntact(
      bestIndex >= (hasBest ? 0 : -1) && bestIndex < std::ssize(points) && !points.empty(),
      "grid points");
  for (const Point& point : points) {
    requireIntact(point.params.get<Value::Record>() != nullptr, "grid points");
    check(point.params, algorithm.options, "A saved grid point", ErrorCode::BadModel);
  }
  if (hasBest) {
    model->best =
        Part::restore(algorithm, options.at(points[bestIndex].params), std::exchange(best, {}));
  }
  return model;
}

}  // namespace

Algorithm gridSearchOf(const Algorithm& algorithm) {
  Algorithm search{.role = algorithm.role,
                   .options = ValidationOptions::typed(Codec<SearchOptions>::type(), algorithm),
                   .model = Codec<Findings>::type(),
                   .inputs = algorithm.inputs};
  for (Function method : algorithm.methods) {
    if (method.access != Function::Access::Query) continue;
    method.invoke = [name = method.name](AnyModel* model, Value::List& arguments) {
      return static_cast<SearchModel*>(model)->ask(name, arguments);
    };
    search.methods.push_back(std::move(method));
  }
  search.makeTrainer = [&algorithm](Value options, Value::List& inputs) {
    std::vector<Trial> trials;
    if (inputs.size() > algorithm.inputs.size()) {
      trials = Codec<std::vector<Trial>>::decode(inputs.back());
      inputs.pop_back();
    }
    return std::make_unique<SearchTrainer>(algorithm, Codec<SearchOptions>::decode(options),
                                           std::move(inputs), std::move(trials));
  };
  search.makeModel = [&algorithm](Value options, Value fields) {
    return restoreSearch(algorithm, std::move(options), std::move(fields));
  };
  return search;
}

Algorithm finishedSearchOf(const Algorithm& algorithm) {
  Algorithm search = gridSearchOf(algorithm);
  search.inputs.push_back({"trials", Codec<std::vector<Trial>>::type()});
  return search;
}

}  // namespace occam
