#pragma once

#include <optional>
#include <variant>

#include "occam/contract/value.h"

namespace occam {

// While an outlet lives, encode() offers it each array of a model in place of copying the array.
// A model can then leave for another language without standing twice in our memory.
class Outlet {
 public:
  using Array = std::variant<const Vector*, const Integers*, const Matrix*, const Sparse*>;

  Outlet(const Outlet&) = delete;
  Outlet& operator=(const Outlet&) = delete;

  // What stands for the array in the encoded model, if there is an outlet and it took the array.
  static std::optional<Value> offer(Array array) {
    return open() ? open()->take(array) : std::nullopt;
  }

 protected:
  Outlet() { open() = this; }
  virtual ~Outlet() { open() = nullptr; }

 private:
  static Outlet*& open() {
    static Outlet* outlet = nullptr;
    return outlet;
  }

  virtual std::optional<Value> take(Array array) = 0;
};

}  // namespace occam
