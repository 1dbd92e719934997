#include "occam/contract/registry.h"

#include <algorithm>
#include <stdexcept>

namespace occam {

std::vector<Parameter> nameParameters(Names names, std::vector<Type> types) {
  if (names.size() != types.size()) throw std::logic_error("Each parameter needs one name.");
  std::vector<Parameter> parameters;
  for (const char* name : names) parameters.push_back({name, std::move(types[parameters.size()])});
  return parameters;
}

Algorithm& Registry::addAlgorithm(const char* name, Role role, const char* help) {
  return algorithms_.emplace_back(Algorithm{name, help, role});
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
