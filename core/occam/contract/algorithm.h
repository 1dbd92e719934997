#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "occam/contract/step.h"
#include "occam/contract/type.h"
#include "occam/contract/value.h"

// The contract with the types erased: all that a binding sees. registry.h builds these.

namespace occam {

class AnyModel {
 public:
  virtual ~AnyModel() = default;
  virtual Value encode() const = 0;
};

class AnyTrainer {
 public:
  virtual ~AnyTrainer() = default;
  virtual Step step() = 0;
  virtual std::unique_ptr<AnyModel> model() const = 0;
  virtual void retune(Value options) = 0;
};

struct Parameter {
  std::string name;
  Type type;
};

// A free function, or a method of a model.
struct Function {
  enum class Access {
    Query,
    // Read like a learned value, though worked out from the others.
    Property,
    // Changes the model.
    Update,
  };

  std::string name;
  std::string help;
  std::vector<Parameter> parameters;
  Type result;
  Access access = Access::Query;
  std::function<Value(AnyModel*, Value::List&)> invoke;

  // Checks the arguments, then invokes. A free function takes no model.
  Value call(AnyModel* model, Value::List arguments) const;
};

// What an algorithm is for. It decides how it is scored, and where it may stand in a pipeline.
enum class Role {
  Classifier,
  Regressor,
  Transformer,
  Clusterer,
  Detector,
  Recommender,
  Agent,
  Translator
};
constexpr auto namesOf(Role) {
  return std::array{"classifier", "regressor",   "transformer", "clusterer",
                    "detector",   "recommender", "agent",       "translator"};
}

struct Algorithm {
  std::string name;
  std::string help;
  Role role = Role::Classifier;
  Type options;
  Type model;
  std::vector<Parameter> inputs;
  std::vector<Function> methods;
  std::function<std::unique_ptr<AnyTrainer>(Value options, Value::List& inputs)> makeTrainer;
  std::function<std::unique_ptr<AnyModel>(Value options, Value fields)> makeModel;

  // Checks the given options, and adds the defaults of the rest.
  Value resolveOptions(Value given) const;
  std::unique_ptr<AnyTrainer> start(Value givenOptions, Value::List givenInputs) const;
  // Checks and rebuilds a model that was encoded.
  std::unique_ptr<AnyModel> restore(Value givenOptions, Value fields) const;
  // Null if there is none.
  const Function* findMethod(const std::string& methodName) const;
  const Function& method(const std::string& methodName) const;
};

}  // namespace occam
