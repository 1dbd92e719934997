#pragma once

#include <utility>
#include <vector>

#include "occam/contract/type.h"
#include "occam/contract/value.h"

namespace occam {

// Converts between a C++ type and Value. The specialisations are in codec.h.
template <class T>
struct Codec;

// The members of one struct, as its declare() lists them.
class MemberList {
 public:
  Type type(Kind kind) const;
  Value encode() const;
  // Members that the record lacks keep their values.
  void decode(Value record) const;

 protected:
  struct Member {
    const char* name;
    const char* help;
    void* address;
    Type (*type)();
    Value (*encode)(const void* address);
    void (*decode)(void* address, Value& value);
    Range range;
    bool isLive = false;
    bool isInternal = false;
  };

  template <class T>
  Member& add(const char* name, T& member, const char* help) {
    return append(
        {name, help, &member, &Codec<T>::type,
         [](const void* address) { return Codec<T>::encode(*static_cast<const T*>(address)); },
         [](void* address, Value& value) { *static_cast<T*>(address) = Codec<T>::decode(value); }});
  }

 private:
  Member& append(const Member& member);

  std::vector<Member> members_;
};

// Passed to `void declare(OptionList& option)`. An option's default is its initial value.
class OptionList : public MemberList {
 public:
  void operator()(const char* name, auto& member, const char* help) { add(name, member, help); }
  void operator()(const char* name, auto& member, const Range& range, const char* help) {
    add(name, member, help).range = range;
  }
  // An option that may change between steps. The trainer reads it from its public `options`.
  void live(const char* name, auto& member, const Range& range, const char* help) {
    Member& added = add(name, member, help);
    added.range = range;
    added.isLive = true;
  }
};

// Passed to `void declare(FieldList& field)`, by a model or any other struct that crosses.
class FieldList : public MemberList {
 public:
  void operator()(const char* name, auto& member, const char* help) { add(name, member, help); }
  // Saved with the model, but not part of the public API.
  void internal(const char* name, auto& member) { add(name, member, "").isInternal = true; }
};

}  // namespace occam
