#include "wire.h"

#include <cmath>
#include <span>
#include <string>

#include "occam/base/error.h"
#include "occam/base/limits.h"
#include "occam/contract/codec.h"
#include "occam/contract/outlet.h"

namespace occam {
namespace {

using emscripten::val;

// A view of our memory dies when the memory grows, so each is used at once and let go.
template <class Array>
val viewOf(const Array& array) {
  using Item = std::remove_cvref_t<decltype(*array.data())>;
  using Element = std::conditional_t<std::is_same_v<Item, char>, uint8_t, Item>;
  return val(
      emscripten::typed_memory_view(array.size(), reinterpret_cast<const Element*>(array.data())));
}

template <class Array>
val copyOut(const Array& array) {
  return viewOf(array).template call<val>("slice");
}

template <class Array>
Array copyIn(const val& source) {
  Array array;
  array.resize(source["length"].as<size_t>());
  viewOf(array).template call<void>("set", source);
  return array;
}

Value::List listFromJs(const val& wire) {
  Value::List list(wire["length"].as<size_t>());
  for (size_t i = 0; i < list.size(); ++i) list[i] = fromJs(wire[i]);
  return list;
}

Matrix matrixFromJs(const val& wire) {
  const auto rows = wire["rows"].as<double>();
  const auto cols = wire["cols"].as<double>();
  requireRoomFor("The matrix", rows, cols);
  Matrix matrix(static_cast<Index>(rows), static_cast<Index>(cols));
  if (wire["writeTo"].isUndefined()) {
    viewOf(matrix).call<void>("set", wire["data"]);
  } else {
    wire.call<void>("writeTo", viewOf(matrix));
  }
  return matrix;
}

Sparse sparseFromJs(const val& wire) {
  requireRoomFor("A row of the sparse matrix", 1, wire["cols"].as<double>());
  return {wire["cols"].as<int>(), copyIn<std::vector<int>>(wire["indptr"]),
          copyIn<std::vector<int>>(wire["indices"]), copyIn<std::vector<double>>(wire["data"])};
}

Labels labelsFromJs(const val& wire, int lowestCode = 0) {
  Value classes = listFromJs(wire["classes"]);
  check(classes, Codec<Classes>::type(), "The labels", ErrorCode::BadInput);
  Labels labels{Codec<Classes>::decode(classes), copyIn<Integers>(wire["codes"])};
  const auto codes = labels.codes.array();
  requireIntact((codes >= lowestCode && codes < int(labels.classCount())).all(), "labels");
  return labels;
}

Texts textsFromJs(const val& wire) {
  Texts texts;
  texts.offsets = copyIn<std::vector<int>>(wire["offsets"]);
  if (wire["writeTo"].isUndefined()) {
    texts.bytes = copyIn<std::vector<char>>(wire["bytes"]);
  } else {
    texts.bytes.resize(texts.offsets.back());
    wire.call<void>("writeTo", viewOf(texts.bytes));
  }
  return texts;
}

Value::Record recordFromJs(const val& wire) {
  static const val object = val::global("Object");
  const val names = object.call<val>("keys", wire);
  Value::Record record(names["length"].as<size_t>());
  for (size_t i = 0; i < record.size(); ++i) {
    const val name = names[i];
    record[i] = {name.as<std::string>(), fromJs(wire[name])};
  }
  return record;
}

val tagged(const char* tag) {
  val wire = val::object();
  wire.set("$", tag);
  return wire;
}

// The one entry of a record that stands for an array already sent. It is not UTF-8, so no name that
// came from JavaScript is the same.
constexpr const char* sentName = "\xff";

struct ToJs {
  const val* sentArrays = nullptr;

  val convert(const Value& value) const { return std::visit(*this, value.data()); }

  val operator()(Value::Null) const { return val::null(); }
  val operator()(bool flag) const { return val(flag); }
  val operator()(double number) const { return val(number); }
  val operator()(const std::string& text) const { return val(text); }
  val operator()(const Vector& vector) const { return copyOut(vector); }
  val operator()(const Integers& integers) const { return copyOut(integers); }

  val operator()(const Matrix& matrix) const {
    val wire = tagged("matrix");
    wire.set("rows", double(matrix.rows()));
    wire.set("cols", double(matrix.cols()));
    wire.set("data", copyOut(matrix));
    return wire;
  }

  val operator()(const Sparse& matrix) const {
    val wire = tagged("sparse");
    wire.set("cols", double(matrix.cols));
    wire.set("indptr", copyOut(matrix.indptr));
    wire.set("indices", copyOut(matrix.indices));
    wire.set("data", copyOut(matrix.data));
    return wire;
  }

  val operator()(const Labels& labels) const {
    val wire = tagged("labels");
    wire.set("classes", toJs(Codec<Classes>::encode(labels.classes)));
    wire.set("codes", copyOut(labels.codes));
    return wire;
  }

  val operator()(const Texts& texts) const {
    val wire = tagged("texts");
    wire.set("bytes", copyOut(texts.bytes));
    wire.set("offsets", copyOut(texts.offsets));
    return wire;
  }

  val operator()(const Table& table) const {
    return val::global("Object").call<val>("assign", (*this)(table.numbers), (*this)(table.words),
                                           tagged("table"));
  }

  val operator()(const Value::List& list) const {
    val wire = val::array();
    for (size_t i = 0; i < list.size(); ++i) wire.set(i, convert(list[i]));
    return wire;
  }

  val operator()(const Value::Record& record) const {
    if (sentArrays && record.size() == 1 && record[0].name == sentName) {
      return (*sentArrays)[convert(record[0].value)];
    }
    val wire = val::object();
    for (const auto& [name, value] : record) wire.set(name, convert(value));
    return wire;
  }
};

std::span<const double> realsOf(const Sparse& matrix) { return matrix.data; }
std::span<const double> realsOf(const Integers& /*integers*/) { return {}; }
std::span<const double> realsOf(const auto& array) { return {array.data(), size_t(array.size())}; }

size_t wholeCountOf(const Sparse& matrix) { return matrix.indptr.size() + matrix.indices.size(); }
size_t wholeCountOf(const Integers& integers) { return integers.size(); }
size_t wholeCountOf(const auto& /*array*/) { return 0; }

class JsOutlet final : public Outlet {
 public:
  val arrays = val::array();
  double bytes = 0;

 private:
  std::optional<Value> take(Array array) override {
    const auto send = [&](const auto* taken) {
      const std::span<const double> reals = realsOf(*taken);
      // NaN is left for requireNoNaN() to find.
      for (const double real : reals) {
        if (std::isnan(real)) return false;
      }
      arrays.set(count_, ToJs{}(*taken));
      bytes += static_cast<double>(reals.size_bytes() + sizeof(int) * wholeCountOf(*taken));
      return true;
    };
    if (!std::visit(send, array)) return std::nullopt;
    Value::Record standIn(1);
    standIn[0] = {sentName, static_cast<double>(count_++)};
    return standIn;
  }

  size_t count_ = 0;
};

}  // namespace

Value fromJs(const val& wire) {
  static const val float64Array = val::global("Float64Array");
  static const val int32Array = val::global("Int32Array");
  static const val array = val::global("Array");
  if (wire.isNull() || wire.isUndefined()) return {};
  if (wire.isTrue() || wire.isFalse()) return wire.isTrue();
  if (wire.isNumber()) return wire.as<double>();
  if (wire.isString()) return wire.as<std::string>();
  if (wire.instanceof(array)) return listFromJs(wire);
  if (wire.instanceof(float64Array)) return copyIn<Vector>(wire);
  if (wire.instanceof(int32Array)) return copyIn<Integers>(wire);
  const val tag = wire["$"];
  const std::string kind = tag.isString() ? tag.as<std::string>() : "";
  if (kind == "matrix") return matrixFromJs(wire);
  if (kind == "sparse") return sparseFromJs(wire);
  if (kind == "labels") return labelsFromJs(wire);
  if (kind == "table") return Table{matrixFromJs(wire), labelsFromJs(wire, -1)};
  if (kind == "texts") return textsFromJs(wire);
  return recordFromJs(wire);
}

val toJs(const Value& value) { return ToJs{}.convert(value); }

SentModel sendModel(const AnyModel& model, const std::string& name) {
  JsOutlet outlet;
  const Value fields = model.encode();
  requireNoNaN(fields, name);
  return {ToJs{&outlet.arrays}.convert(fields), outlet.bytes + fields.byteCount()};
}

}  // namespace occam
