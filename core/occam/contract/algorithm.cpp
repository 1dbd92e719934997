#include "occam/contract/algorithm.h"

#include <algorithm>

#include "occam/contract/check.h"

namespace occam {
namespace {

void checkArguments(Value::List& arguments, const std::vector<Parameter>& parameters) {
  arguments.resize(parameters.size());
  for (size_t i = 0; i < parameters.size(); ++i) {
    check(arguments[i], parameters[i].type, parameters[i].name, ErrorCode::BadInput);
  }
}

void requireSameExamples(const Value::List& inputs, const std::vector<Parameter>& parameters) {
  if (inputs.empty() || inputs[0].rowCount() < 0) return;
  const Index rows = inputs[0].rowCount();
  if (rows == 0) {
    fail(ErrorCode::BadInput, parameters[0].name, " is empty. At least one example is needed.");
  }
  for (size_t i = 1; i < inputs.size(); ++i) {
    if (inputs[i].rowCount() < 0 || inputs[i].rowCount() == rows) continue;
    fail(ErrorCode::BadInput, parameters[0].name, " has ", rows, " rows, but ", parameters[i].name,
         " has ", inputs[i].rowCount(), ". They must have the same number.");
  }
}

Value withDefaults(Value given, const Type& type) {
  if (type.kind != Kind::Options) return given;
  Value::Record resolved;
  for (const Type::Member& member : type.members) {
    Value* value = given.find(member.name);
    resolved.push_back(
        {member.name,
         withDefaults(value ? std::move(*value) : Value(member.defaultValue), member.type)});
  }
  return resolved;
}

}  // namespace

Value Function::call(AnyModel* model, Value::List arguments) const {
  checkArguments(arguments, parameters);
  Value answer = invoke(model, arguments);
  requireNoNaN(answer, name);
  return answer;
}

Value Algorithm::resolveOptions(Value given) const {
  check(given, options, name, ErrorCode::BadOption);
  return withDefaults(std::move(given), options);
}

std::unique_ptr<AnyTrainer> Algorithm::start(Value givenOptions, Value::List givenInputs) const {
  check(givenOptions, options, name, ErrorCode::BadOption);
  checkArguments(givenInputs, inputs);
  requireSameExamples(givenInputs, inputs);
  return makeTrainer(std::move(givenOptions), givenInputs);
}

std::unique_ptr<AnyModel> Algorithm::restore(Value givenOptions, Value fields) const {
  check(givenOptions, options, "The saved " + name, ErrorCode::BadModel);
  check(fields, model, "The saved " + name, ErrorCode::BadModel);
  return makeModel(std::move(givenOptions), std::move(fields));
}

const Function* Algorithm::findMethod(const std::string& methodName) const {
  const auto found = std::ranges::find(methods, methodName, &Function::name);
  return found == methods.end() ? nullptr : &*found;
}

const Function& Algorithm::method(const std::string& methodName) const {
  const Function* found = findMethod(methodName);
  if (!found) fail(ErrorCode::BadInput, name, " has no method ", methodName, ".");
  return *found;
}

}  // namespace occam
