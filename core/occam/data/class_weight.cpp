#include "occam/data/class_weight.h"

#include "occam/base/error.h"

namespace occam {
namespace {

// The keys of a JavaScript object are strings, whatever the type of the label.
bool isKeyOf(const std::string& key, const Label& label) {
  if (const auto* text = std::get_if<std::string>(&label)) return key == *text;
  return key == quote(label);
}

Vector balancedWeights(const Labels& y) {
  Vector counts = Vector::Zero(y.classCount());
  for (const int code : y.codes) counts[code] += 1;
  return double(y.size()) / double(y.classCount()) * counts.cwiseMax(1).cwiseInverse();
}

}  // namespace

Vector weighClasses(const ClassWeight& option, const Labels& y) {
  Vector weights = Vector::Ones(y.classCount());
  if (!option) return weights;
  const auto* given = std::get_if<1>(&*option);
  if (!given) return balancedWeights(y);

  Index namedCount = 0;
  const std::string* stranger = nullptr;
  for (const auto& [key, weight] : *given) {
    Index k = 0;
    while (k < y.classCount() && !isKeyOf(key, y.classes[k])) ++k;
    if (k == y.classCount()) {
      stranger = &key;
    } else {
      weights[k] = weight;
      ++namedCount;
    }
  }
  // A fold may lack a class, so a stranger is a slip only if some class went without a weight.
  if (stranger && namedCount < y.classCount()) {
    fail(ErrorCode::BadOption, "classWeight names '", *stranger,
         "', but no example has that label. Its keys must be labels, such as ", quote(y.classes[0]),
         ".");
  }
  if (weights.maxCoeff() == 0) {
    fail(ErrorCode::BadOption, "classWeight is 0 for every class. One must be above 0.");
  }
  return weights;
}

Vector weighExamples(const ClassWeight& option, const Labels& y) {
  const Vector weights = weighClasses(option, y);
  return y.codes.unaryExpr([&](int code) { return weights[code]; });
}

}  // namespace occam
