#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "occam/base/eigen.h"
#include "occam/data/labels.h"
#include "occam/data/sparse.h"
#include "occam/data/table.h"
#include "occam/data/texts.h"

namespace occam {

// Any option, input, model or answer, in the form that crosses to another language.
class Value {
 public:
  struct Entry;
  using Null = std::monostate;
  using List = std::vector<Value>;
  using Record = std::vector<Entry>;
  using Data = std::variant<Null, bool, double, std::string, Vector, Integers, Matrix, Sparse,
                            Labels, Texts, Table, List, Record>;

  // Defined once in the source file, since each expands to a visit of every alternative.
  Value();
  Value(bool flag);
  Value(double number);
  Value(const char* text);
  Value(std::string text);
  Value(Vector vector);
  Value(Integers integers);
  Value(Matrix matrix);
  Value(Sparse matrix);
  Value(Labels labels);
  Value(Texts texts);
  Value(Table table);
  Value(List list);
  Value(Record record);
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  template <class T>
  const T* get() const {
    return std::get_if<T>(&data_);
  }
  template <class T>
  T& as() {
    return std::get<T>(data_);
  }
  const Data& data() const { return data_; }

  // A record's entry, or null.
  const Value* find(std::string_view name) const;
  Value* find(std::string_view name);

  // How many examples this holds, or -1 if it is not a column or table.
  Index rowCount() const;
  // Roughly the memory that it takes.
  double byteCount() const;

 private:
  Data data_;
};

struct Value::Entry {
  std::string name;
  Value value;
};

}  // namespace occam
