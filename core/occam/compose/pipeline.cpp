#include "occam/compose/pipeline.h"

#include <algorithm>
#include <utility>

#include "occam/compose/centred_polynomial.h"
#include "occam/contract/part.h"

namespace occam {
namespace {

struct Stage {
  const Algorithm* algorithm;
  std::string name;

  // This stage's options among the pipeline's.
  Value optionsIn(const Value& all) const {
    Value::Record own;
    for (const Type::Member& option : algorithm->options.members) {
      const Value* value = all.find(name + "__" + option.name);
      if (value) own.push_back({option.name, *value});
    }
    return own;
  }
};

using Stages = std::vector<Stage>;

std::string classInLowerCase(const Algorithm* algorithm) {
  std::string name = algorithm->name.substr(0, algorithm->name.find('('));
  for (char& letter : name) letter += letter >= 'A' && letter <= 'Z' ? 'a' - 'A' : 0;
  return name;
}

// As in scikit-learn, a class that comes twice is numbered: pca-1, pca-2.
Stages nameStages(const std::vector<const Algorithm*>& algorithms) {
  Stages stages;
  for (auto place = algorithms.begin(); place != algorithms.end(); ++place) {
    const std::string name = classInLowerCase(*place);
    const auto countUpTo = [&](auto end) {
      return std::ranges::count(algorithms.begin(), end, name, classInLowerCase);
    };
    const bool isRepeated = countUpTo(algorithms.end()) > 1;
    stages.push_back({*place, isRepeated ? sentence(name, "-", countUpTo(place + 1)) : name});
  }
  return stages;
}

bool endsInPolynomial(const Stages& stages) {
  return stages.size() >= 2 && stages[stages.size() - 2].algorithm->name == "PolynomialFeatures" &&
         stages.back().algorithm->name == "LinearRegression";
}

struct PipelineModel final : AnyModel {
  explicit PipelineModel(Stages ofStages) : stages(std::move(ofStages)) {}

  Value encode() const override {
    Value::Record fields;
    for (size_t i = 0; i < parts.size(); ++i) fields.push_back({stages[i].name, parts[i].encode()});
    if (centred.isUsed()) fields.push_back({"centred", centred.encode()});
    return fields;
  }

  Value ask(const std::string& method, Value::List& arguments) const {
    // The other methods take or give a θ, which is that of the powers of x itself.
    const bool centres = centred.isUsed() && (method == "predict" || method == "score");
    for (size_t i = 0; i + 1 < parts.size(); ++i) {
      if (centres && i + 2 == parts.size()) arguments[0] = centred.centre(std::move(arguments[0]));
      arguments[0] = parts[i].call("transform", std::move(arguments[0]));
    }
    return (centres ? centred.regression : parts.back()).call(method, std::move(arguments));
  }

  Value inverseTransform(Value X) const {
    for (size_t i = parts.size(); i-- > 0;) X = parts[i].call("inverseTransform", std::move(X));
    return X;
  }

  Stages stages;
  std::vector<Part> parts;
  CentredPolynomial centred;
};

// Its steps are those of the last stage. The first also fits the transformers, so that the model
// is whole after every step.
class PipelineTrainer final : public AnyTrainer {
 public:
  PipelineTrainer(Stages stages, Value options, Value::List inputs)
      : stages_(std::move(stages)), options_(std::move(options)), inputs_(std::move(inputs)) {
    if (options_.get<Value::Null>()) options_ = Value::Record();
  }

  Step step() override {
    while (transformers_.size() + 1 < stages_.size()) {
      const Stage& stage = stages_[transformers_.size()];
      if (transformers_.size() + 2 == stages_.size() && endsInPolynomial(stages_)) {
        centred_.chooseOrigin(inputs_[0], stage.optionsIn(options_),
                              stages_.back().optionsIn(options_));
        if (centred_.isUsed()) inputs_[0] = centred_.centre(std::move(inputs_[0]));
      }
      transformers_.push_back(fitTransformer(stage));
      inputs_[0] = transformers_.back().call("transform", std::move(inputs_[0]));
    }
    const Stage& last = stages_.back();
    if (!run_)
      run_ = std::make_unique<Run>(*last.algorithm, last.optionsIn(options_), std::move(inputs_));
    run_->step();

    Step step = run_->latest();
    step.warnings = run_->warnings();
    for (size_t i = transformers_.size(); i-- > 0;) {
      const std::vector<Warning>& earlier = transformers_[i].warnings;
      step.warnings.insert(step.warnings.begin(), earlier.begin(), earlier.end());
    }
    return step;
  }

  std::unique_ptr<AnyModel> model() const override {
    auto model = std::make_unique<PipelineModel>(stages_);
    model->parts = transformers_;
    Part& last = model->parts.emplace_back(Part::of(*run_));
    if (centred_.isUsed()) {
      model->centred = {centred_.origin, last};
      last = model->centred.expanded(transformers_.back(), stages_.back().optionsIn(options_));
    }
    return model;
  }

  void retune(Value live) override {
    if (run_) return run_->retune(stages_.back().optionsIn(live));
    // The first entry of a name is the one that is found.
    auto& entries = options_.as<Value::Record>();
    entries.insert(entries.begin(), live.as<Value::Record>().begin(),
                   live.as<Value::Record>().end());
  }

 private:
  // The trainer gets the one copy of the examples, which is let go before they are transformed.
  Part fitTransformer(const Stage& stage) const {
    const size_t count = std::min(inputs_.size(), stage.algorithm->inputs.size());
    Run run(*stage.algorithm, stage.optionsIn(options_),
            {inputs_.begin(), inputs_.begin() + count});
    while (run.isRunning()) run.step();
    return Part::of(run);
  }

  Stages stages_;
  Value options_;
  Value::List inputs_;
  std::vector<Part> transformers_;
  CentredPolynomial centred_;
  std::unique_ptr<Run> run_;
};

// The methods of the last stage that take examples.
void addMethods(Algorithm& pipeline, const Stages& stages) {
  const Algorithm& last = *stages.back().algorithm;
  const auto isInvertible = [](const Stage& stage) {
    return stage.algorithm->findMethod("inverseTransform") != nullptr;
  };
  for (Function method : last.methods) {
    if (method.name == "inverseTransform") {
      if (!std::ranges::all_of(stages, isInvertible)) continue;
      method.invoke = [](AnyModel* model, Value::List& arguments) {
        return static_cast<PipelineModel*>(model)->inverseTransform(std::move(arguments[0]));
      };
    } else {
      const bool takesExamples =
          !method.parameters.empty() && method.parameters[0].name.starts_with(last.inputs[0].name);
      if (!takesExamples) continue;
      method.parameters[0] = pipeline.inputs[0];
      method.invoke = [name = method.name](AnyModel* model, Value::List& arguments) {
        return static_cast<PipelineModel*>(model)->ask(name, arguments);
      };
    }
    pipeline.methods.push_back(std::move(method));
  }
}

}  // namespace

Algorithm pipelineOf(const std::vector<const Algorithm*>& algorithms) {
  const Stages stages = nameStages(algorithms);
  Algorithm pipeline{.role = algorithms.back()->role,
                     .options = Type(Kind::Options),
                     .model = Type(Kind::Record),
                     .inputs = algorithms.back()->inputs};
  pipeline.inputs[0] = algorithms.front()->inputs[0];
  for (const Stage& stage : stages) {
    for (Type::Member option : stage.algorithm->options.members) {
      option.name = stage.name + "__" + option.name;
      option.isLive = option.isLive && &stage == &stages.back();
      pipeline.options.members.push_back(std::move(option));
    }
    pipeline.model.members.push_back({stage.name, Type(Kind::Any)});
  }
  if (endsInPolynomial(stages)) pipeline.model.members.push_back({"centred", Type(Kind::Any)});
  addMethods(pipeline, stages);

  pipeline.makeTrainer = [stages](Value options, Value::List& inputs) {
    return std::make_unique<PipelineTrainer>(stages, std::move(options), std::move(inputs));
  };
  pipeline.makeModel = [stages](const Value& options, Value fields) {
    auto model = std::make_unique<PipelineModel>(stages);
    for (const Stage& stage : stages) {
      Value* saved = fields.find(stage.name);
      if (!saved) fail(ErrorCode::BadModel, "The saved pipeline lacks ", stage.name, ".");
      model->parts.push_back(
          Part::restore(*stage.algorithm, stage.optionsIn(options), std::move(*saved)));
    }
    if (Value* saved = fields.find("centred")) {
      const Stage& last = stages.back();
      model->centred.restore(*last.algorithm, last.optionsIn(options), std::move(*saved));
    }
    return model;
  };
  return pipeline;
}

}  // namespace occam
