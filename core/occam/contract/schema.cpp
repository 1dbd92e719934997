#include "occam/contract/schema.h"

#include <cmath>

#include "occam/base/limits.h"

namespace occam {
namespace {

// Builds a record without the copies that a braced list would make.
class RecordBuilder {
 public:
  [[gnu::noinline]] RecordBuilder& add(const char* name, Value value) {
    record_.push_back({name, std::move(value)});
    return *this;
  }
  Value done() { return std::move(record_); }

 private:
  Value::Record record_;
};

template <class Items>
Value listOf(const Items& items, Value (*convert)(const typename Items::value_type&)) {
  Value::List list;
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

Value fromMember(const Type::Member& member);

Value fromType(const Type& type) {
  RecordBuilder schema;
  schema.add("kind", Codec<Kind>::encode(type.kind));
  if (type.kind == Kind::Number || type.kind == Kind::Integer) {
    const Range& range = type.range;
    if (std::isfinite(range.min)) schema.add(range.excludesMin ? "above" : "min", range.min);
    if (std::isfinite(range.max)) schema.add(range.excludesMax ? "below" : "max", range.max);
  }
  if (!type.words.empty()) schema.add("words", Codec<std::vector<std::string>>::encode(type.words));
  if (!type.of.empty()) schema.add("of", listOf(type.of, fromType));
  if (!type.members.empty()) schema.add("members", listOf(type.members, fromMember));
  return schema.done();
}

Value fromMember(const Type::Member& member) {
  RecordBuilder schema;
  schema.add("name", member.name).add("type", fromType(member.type)).add("help", member.help);
  schema.add("allowed", describe(member.type)).add("default", member.defaultValue);
  if (member.isLive) schema.add("live", true);
  if (member.isInternal) schema.add("internal", true);
  return schema.done();
}

Value fromParameter(const Parameter& parameter) {
  return RecordBuilder().add("name", parameter.name).add("type", fromType(parameter.type)).done();
}

Value fromFunction(const Function& function) {
  constexpr std::array accessNames{"query", "property", "update"};
  return RecordBuilder()
      .add("name", function.name)
      .add("help", function.help)
      .add("access", accessNames[static_cast<size_t>(function.access)])
      .add("parameters", listOf(function.parameters, fromParameter))
      .add("result", fromType(function.result))
      .done();
}

Value fromAlgorithm(const Algorithm& algorithm) {
  return RecordBuilder()
      .add("name", algorithm.name)
      .add("help", algorithm.help)
      .add("role", Codec<Role>::encode(algorithm.role))
      .add("options", fromType(algorithm.options))
      .add("model", fromType(algorithm.model))
      .add("inputs", listOf(algorithm.inputs, fromParameter))
      .add("methods", listOf(algorithm.methods, fromFunction))
      .done();
}

}  // namespace

Value schemaOf(const Registry& registry) {
  return RecordBuilder()
      .add("algorithms", listOf(registry.algorithms(), fromAlgorithm))
      .add("functions", listOf(registry.functions(), fromFunction))
      .add("maxCells", maxCells)
      .done();
}

}  // namespace occam
