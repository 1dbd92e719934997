#include "occam/contract/part.h"

#include <utility>

namespace occam {
namespace {

struct SavedPart {
  Value fields;
  std::vector<Warning> warnings;
  Status status = Status::Running;

  void declare(FieldList& field) {
    field.internal("fields", fields);
    field.internal("warnings", warnings);
    field.internal("status", status);
  }
};

}  // namespace

Part Part::of(const Run& run) {
  return {&run.algorithm(), run.model(), run.warnings(), run.latest().status};
}

Part Part::restore(const Algorithm& algorithm, Value options, Value saved) {
  check(saved, Codec<SavedPart>::type(), "The saved " + algorithm.name, ErrorCode::BadModel);
  SavedPart part = Codec<SavedPart>::decode(saved);
  return {&algorithm, algorithm.restore(std::move(options), std::move(part.fields)),
          std::move(part.warnings), part.status};
}

Value Part::encode() const {
  Value saved = Codec<SavedPart>::encode({{}, warnings, status});
  *saved.find("fields") = model->encode();
  return saved;
}

Value Part::call(const std::string& method, Value::List arguments) const {
  return algorithm->method(method).call(model.get(), std::move(arguments));
}

Value Part::call(const std::string& method, Value examples) const {
  Value::List arguments;
  arguments.push_back(std::move(examples));
  return call(method, std::move(arguments));
}

}  // namespace occam
