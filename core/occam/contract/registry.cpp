#include "occam/contract/registry.h"

#include <algorithm>
#include <stdexcept>

#include "occam/contract/help.h"

namespace occam {
namespace {

std::vector<Parameter> nameParameters(Names names, std::span<const TypeGetter> types) {
  if (names.size() != types.size()) throw std::logic_error("Each parameter needs one name.");
  std::vector<Parameter> parameters;
  for (const char* name : names) parameters.push_back({name, types[parameters.size()]()});
  return parameters;
}

}  // namespace

void addFunction(std::vector<Function>& functions, Function::Access access, const char* name,
                 Names names, const char* help, const Signature& signature,
                 const Callable& callable) {
  functions.push_back({name, keepsHelp ? help : "", nameParameters(names, signature.parameters),
                       signature.result ? signature.result() : Type(), access,
                       [callable](AnyModel* model, Value::List& arguments) {
                         void* address = model ? static_cast<TypedModel*>(model)->address : nullptr;
                         return callable.invoke(callable.target, address, arguments);
                       }});
}

Algorithm& Registry::addAlgorithm(const char* name, Role role, Names inputNames, const char* help,
                                  const Recipe& recipe) {
  Algorithm& added = algorithms_.emplace_back(Algorithm{name, keepsHelp ? help : "", role});
  added.options = recipe.options();
  added.model = recipe.model();
  added.inputs = nameParameters(inputNames, recipe.inputs);
  added.makeTrainer = [&recipe](Value options, Value::List& inputs) {
    return recipe.makeTrainer(options, inputs);
  };
  added.makeModel = [&recipe](Value options, Value fields) {
    return recipe.makeModel(options, fields);
  };
  return added;
}

const Algorithm& Registry::findAlgorithm(const std::string& name) const {
  const auto found = std::ranges::find(algorithms_, name, &Algorithm::name);
  if (found == algorithms_.end()) fail(ErrorCode::BadModel, "There is no algorithm ", name, ".");
  return *found;
}

const Function& Registry::findFunction(const std::string& name) const {
  const auto found = std::ranges::find(functions_, name, &Function::name);
  if (found == functions_.end()) fail(ErrorCode::BadInput, "There is no function ", name, ".");
  return *found;
}

}  // namespace occam
