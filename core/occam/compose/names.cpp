#include "occam/compose/names.h"

#include <algorithm>
#include <deque>

#include "occam/compose/pipeline.h"
#include "occam/contract/registry.h"
#include "occam/selection/cross_validation.h"
#include "occam/selection/grid_search.h"
#include "occam/selection/importance.h"

namespace occam {
namespace {

// The algorithms in a list such as "PCA,Pipeline(PCA,Ridge)".
std::vector<const Algorithm*> algorithmsIn(const std::string& list) {
  std::vector<const Algorithm*> algorithms;
  int depth = 0;
  for (size_t start = 0, end = 0; end <= list.size(); ++end) {
    depth += (list[end] == '(') - (list[end] == ')');
    if (end < list.size() && (list[end] != ',' || depth > 0)) continue;
    algorithms.push_back(&algorithmNamed(list.substr(start, end - start)));
    start = end + 1;
  }
  return algorithms;
}

Algorithm compose(const std::string& form, const std::vector<const Algorithm*>& parts) {
  if (form == "Pipeline") return pipelineOf(parts);
  if (form == "GridSearchCV") return gridSearchOf(*parts[0]);
  if (form == "FinishedSearch") return finishedSearchOf(*parts[0]);
  if (form == "CrossValidation") return crossValidationOf(*parts[0]);
  if (form == "PermutationImportance") return permutationImportanceOf(*parts[0]);
  fail(ErrorCode::BadModel, "There is no algorithm ", form, ".");
}

}  // namespace

const Algorithm& algorithmNamed(const std::string& name) {
  const size_t open = name.find('(');
  if (open == std::string::npos || name.back() != ')') return catalogue().findAlgorithm(name);

  static std::deque<Algorithm> composed;
  const auto known = std::ranges::find(composed, name, &Algorithm::name);
  if (known != composed.end()) return *known;
  const std::string inside = name.substr(open + 1, name.size() - open - 2);
  composed.push_back(compose(name.substr(0, open), algorithmsIn(inside)));
  composed.back().name = name;
  return composed.back();
}

}  // namespace occam
