#include "occam/contract/type.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "occam/base/error.h"

namespace occam {
namespace {

std::string describe(const Range& range) {
  std::string words;
  // The floor and the ceiling of an int are no news to anyone.
  if (std::isfinite(range.min) && range.min != std::numeric_limits<int>::min()) {
    words = sentence(range.excludesMin ? " above " : " of at least ", range.min);
  }
  if (std::isfinite(range.max) && range.max != std::numeric_limits<int>::max()) {
    words += sentence(words.empty() ? "" : " and", range.excludesMax ? " below " : " at most ",
                      range.max);
  }
  return words;
}

std::string joinWithOr(const std::vector<std::string>& parts) {
  std::string words;
  for (size_t i = 0; i < parts.size(); ++i) {
    words += sentence(i == 0 ? "" : i + 1 == parts.size() ? " or " : ", ", parts[i]);
  }
  return words;
}

}  // namespace

Type::Type() = default;
Type::Type(Kind ofKind, Range ofRange) : kind(ofKind), range(ofRange) {}
Type::Type(Kind container, std::vector<Type> contents) : kind(container), of(std::move(contents)) {}
Type::Type(const Type& other) = default;
Type::Type(Type&& other) noexcept = default;
Type& Type::operator=(const Type& other) = default;
Type& Type::operator=(Type&& other) noexcept = default;
Type::~Type() = default;

void Type::restrict(const Range& limits) {
  if (limits.min >= range.min) {
    range.min = limits.min;
    range.excludesMin = limits.excludesMin;
  }
  if (limits.max <= range.max) {
    range.max = limits.max;
    range.excludesMax = limits.excludesMax;
  }
  for (Type& part : of) part.restrict(limits);
}

Type containerOf(Kind kind, std::initializer_list<TypeGetter> contents) {
  Type container(kind);
  for (const TypeGetter content : contents) container.of.push_back(content());
  return container;
}

Type orNull(TypeGetter alternative) {
  return containerOf(Kind::Union, {alternative, [] { return Type(Kind::Null); }});
}

Type choiceOf(std::span<const char* const> words) {
  Type choice(Kind::Choice);
  for (const char* word : words) choice.words.emplace_back(word);
  return choice;
}

size_t placeOfWord(std::span<const char* const> words, Value& value) {
  return std::ranges::find(words, value.as<std::string>()) - words.begin();
}

std::string describe(const Type& type) {
  std::vector<std::string> parts;
  switch (type.kind) {
    case Kind::Null:
      return "null";
    case Kind::Boolean:
      return "a boolean";
    case Kind::Number:
      return "a finite number" + describe(type.range);
    case Kind::Integer:
      return "a whole number" + describe(type.range);
    case Kind::String:
    case Kind::Document:
      return "a string";
    case Kind::Vector:
      return "an array of numbers";
    case Kind::Integers:
      return "an array of whole numbers";
    case Kind::Matrix:
    case Kind::Features:
      return "a matrix of numbers";
    case Kind::Table:
      return "rows of numbers, strings, booleans or gaps";
    case Kind::Any:
      return "anything";
    case Kind::Sparse:
      return "a sparse matrix";
    case Kind::Labels:
      return "an array of numbers, strings or booleans";
    case Kind::Texts:
    case Kind::Vocabulary:
      return "an array of strings";
    case Kind::List:
      return "an array in which each item is " + describe(type.of[0]);
    case Kind::Map:
      return "an object in which each value is " + describe(type.of[0]);
    case Kind::Choice:
      for (const std::string& word : type.words) parts.push_back(quote(word));
      return joinWithOr(parts);
    case Kind::Union:
      for (const Type& alternative : type.of) parts.push_back(describe(alternative));
      return joinWithOr(parts);
    case Kind::Record:
    case Kind::Options:
      break;
  }
  std::string names;
  for (const Type::Member& member : type.members)
    names += (names.empty() ? "" : ", ") + member.name;
  return sentence("an object { ", names, " }");
}

}  // namespace occam
