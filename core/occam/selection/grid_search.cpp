#include "occam/selection/grid_search.h"

#include <algorithm>
#include <utility>

#include "occam/selection/cross_validation.h"
#include "occam/selection/search_model.h"

namespace occam {
namespace {

using namespace search;

struct SearchOptions {
  ValidationOptions validation;
  bool refit = true;

  void declare(OptionList& option) {
    validation.declare(option);
    option("refit", refit, "Fit the best point on all the data, so that the search can predict.");
  }
};

Scores scoresOf(const Trial* trials, int folds, double Trial::* score) {
  Vector values(folds);
  for (int fold = 0; fold < folds; ++fold) values[fold] = trials[fold].*score;
  const auto [mean, deviation] = spreadOf(values);
  return {std::move(values), mean, deviation};
}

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
    return restoreSearch(algorithm, Codec<SearchOptions>::decode(options).validation,
                         std::move(fields));
  };
  return search;
}

Algorithm finishedSearchOf(const Algorithm& algorithm) {
  Algorithm search = gridSearchOf(algorithm);
  search.inputs.push_back({"trials", Codec<std::vector<Trial>>::type()});
  return search;
}

}  // namespace occam
