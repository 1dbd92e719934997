#include "occam/contract/fields.h"

namespace occam {

MemberList::Member& MemberList::append(const Member& member) {
  return members_.emplace_back(member);
}

Type MemberList::type(Kind kind) const {
  Type result(kind);
  for (const Member& member : members_) {
    Type type = member.type();
    type.restrict(member.range);
    Value initial = kind == Kind::Options ? member.encode(member.address) : Value();
    result.members.push_back({member.name, std::move(type), member.help, std::move(initial),
                              member.isLive, member.isInternal});
  }
  return result;
}

Value MemberList::encode() const {
  Value::Record record;
  record.reserve(members_.size());
  for (const Member& member : members_) {
    record.push_back({member.name, member.encode(member.address)});
  }
  return record;
}

void MemberList::decode(Value record) const {
  for (const Member& member : members_) {
    if (Value* value = record.find(member.name)) member.decode(member.address, *value);
  }
}

}  // namespace occam
