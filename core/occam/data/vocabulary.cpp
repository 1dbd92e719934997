#include "occam/data/vocabulary.h"

#include <bit>
#include <cstring>
#include <utility>

#include "occam/base/error.h"

namespace occam {
namespace {

constexpr uint64_t golden = 0x9e3779b97f4a7c15;
constexpr uint64_t hashedBit = uint64_t{1} << 63;

template <class Word>
uint64_t load(const char* bytes) {
  Word word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

uint64_t mix(uint64_t bits) {
  bits *= golden;
  return bits ^ (bits >> 32);
}

// Overlapping loads read a short term without a loop, and without passing its end.
inline uint64_t keyOf(std::string_view term) {
  const char* bytes = term.data();
  const size_t size = term.size();
  if (size >= 8) {
    uint64_t hash = size;
    for (size_t i = 0; i + 8 < size; i += 8) hash = mix(hash ^ load<uint64_t>(bytes + i));
    return mix(hash ^ load<uint64_t>(bytes + size - 8)) | hashedBit;
  }
  uint64_t key = uint64_t{size} << 56;
  if (size >= 4) {
    key |= load<uint32_t>(bytes) | load<uint32_t>(bytes + size - 4) << (8 * (size - 4));
  } else if (size > 0) {
    key |= load<uint8_t>(bytes) | load<uint8_t>(bytes + size / 2) << 8 |
           load<uint8_t>(bytes + size - 1) << 16;
  }
  return key;
}

}  // namespace

Vocabulary::Vocabulary(Texts terms) : terms_(std::move(terms)) {
  rebuild(std::bit_ceil(2 * static_cast<size_t>(size()) + 16));
}

inline size_t Vocabulary::placeOf(std::string_view term, uint64_t key) const {
  const size_t mask = slots_.size() - 1;
  for (size_t place = (mix(key) * golden >> 32) & mask;; place = (place + 1) & mask) {
    const Slot& slot = slots_[place];
    if (slot.id < 0) return place;
    if (slot.key == key && ((key & hashedBit) == 0 || terms_[slot.id] == term)) return place;
  }
}

int Vocabulary::find(std::string_view term) const { return slots_[placeOf(term, keyOf(term))].id; }

int Vocabulary::add(std::string_view term) {
  const uint64_t key = keyOf(term);
  Slot& slot = slots_[placeOf(term, key)];
  if (slot.id >= 0) return slot.id;
  const int id = static_cast<int>(size());
  terms_.add(term);
  slot = {key, id};
  if (2 * static_cast<size_t>(size()) > slots_.size()) rebuild(2 * slots_.size());
  return id;
}

void Vocabulary::rebuild(size_t slotCount) {
  slots_.assign(slotCount, Slot{});
  for (int id = 0; id < size(); ++id) {
    const uint64_t key = keyOf(terms_[id]);
    Slot& slot = slots_[placeOf(terms_[id], key)];
    requireIntact(slot.id < 0, "terms");
    slot = {key, id};
  }
}

}  // namespace occam
