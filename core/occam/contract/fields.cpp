#include "occam/contract/fields.h"

#include <utility>

#include "occam/contract/codec.h"
#include "occam/contract/help.h"
#include "occam/contract/outlet.h"

namespace occam {
namespace {

template <class List>
List membersOf(void* object, typename Declared<List>::Declare declare) {
  List members;
  declare(object, members);
  return members;
}

}  // namespace

void MemberList::add(const char* name, void* address, const Conversions& conversions,
                     const char* help, Use use, const Range& range) {
  members_.push_back({name, keepsHelp ? help : "", address, &conversions, use, range});
}

Type MemberList::type(Kind kind) const {
  Type result(kind);
  for (const Member& member : members_) {
    Type type = member.conversions->type();
    type.restrict(member.range);
    Value initial = kind == Kind::Options ? member.conversions->encode(member.address) : Value();
    result.members.push_back({member.name, std::move(type), member.help, std::move(initial),
                              member.use == Use::Live, member.use == Use::Internal});
  }
  return result;
}

Value MemberList::encode() const {
  Value::Record record;
  record.reserve(members_.size());
  for (const Member& member : members_) {
    std::optional<Value> sent;
    const auto offerAs = [&]<class Array>(const Array* array) {
      if (member.conversions == &conversionsOf<Array>) sent = Outlet::offer(array);
    };
    offerAs(static_cast<const Vector*>(member.address));
    offerAs(static_cast<const Integers*>(member.address));
    offerAs(static_cast<const Matrix*>(member.address));
    offerAs(static_cast<const Sparse*>(member.address));
    record.push_back(
        {member.name, sent ? std::move(*sent) : member.conversions->encode(member.address)});
  }
  return record;
}

void MemberList::decode(Value& record) const {
  for (const Member& member : members_) {
    if (Value* value = record.find(member.name)) member.conversions->decode(member.address, *value);
  }
}

template <class List>
Type Declared<List>::type(void* object, Declare declare) {
  return membersOf<List>(object, declare).type(List::kind);
}

template <class List>
Value Declared<List>::encode(void* object, Declare declare) {
  return membersOf<List>(object, declare).encode();
}

template <class List>
void Declared<List>::decode(void* object, Declare declare, Value& record) {
  membersOf<List>(object, declare).decode(record);
}

template struct Declared<OptionList>;
template struct Declared<FieldList>;

}  // namespace occam
