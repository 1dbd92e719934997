#include "occam/data/label_kinds.h"

#include "occam/base/error.h"

namespace occam {
namespace {

template <class Kind>
bool areAll(const Classes& classes) {
  return std::holds_alternative<Kind>(classes.front()) &&
         std::holds_alternative<Kind>(classes.back());
}

void reconcile(Classes& these, const Classes& others) {
  if (areAll<bool>(these) && areAll<double>(others)) {
    for (Label& label : these) label = std::get<bool>(label) ? 1.0 : 0.0;
  }
  if (areAll<std::string>(these) && !std::holds_alternative<std::string>(others.back())) {
    fail(ErrorCode::BadInput,
         "The truth and the predictions hold different kinds of label, such as ", quote(these[0]),
         " and ", quote(others[0]), ". Give both the same kind.");
  }
}

}  // namespace

void reconcileKinds(Classes& truth, Classes& predicted) {
  reconcile(truth, predicted);
  reconcile(predicted, truth);
}

}  // namespace occam
