#include "occam/text/term_cache.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

namespace occam {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr uint64_t golden = 0x9e3779b97f4a7c15;
constexpr size_t longestTerm = 11;
constexpr size_t mostEntries = 1 << 18;

// Reading from `longestTerm - n` gives n bytes of ones, and then zeros.
constexpr auto masks = [] {
  std::array<char, 2 * longestTerm + 1> bytes{};
  std::fill_n(bytes.begin(), longestTerm, '\xff');
  return bytes;
}();

template <class Word>
Word loadMasked(const char* bytes, const char* mask) {
  Word word = 0;
  Word kept = 0;
  std::memcpy(&word, bytes, sizeof word);
  std::memcpy(&kept, mask, sizeof kept);
  return word & kept;
}

}  // namespace

// Reads into the batch's slack. A term that is too long gets a size that is never stored.
[[gnu::always_inline]] inline TermCache::Entry TermCache::entryFor(std::string_view term) {
  const char* bytes = term.data();
  const char* mask = masks.data() + longestTerm - std::min(term.size(), longestTerm);
  const auto size = static_cast<uint32_t>(std::min(term.size(), longestTerm + 1));
  return {loadMasked<uint64_t>(bytes, mask),
          loadMasked<uint32_t>(bytes + 8, mask + 8) | size << 24};
}

[[gnu::always_inline]] inline TermCache::Entry& TermCache::placeOf(const Entry& wanted) {
  const uint64_t mixed = wanted.head * golden;
  return entries_[(((mixed ^ mixed >> 32) + wanted.tail) * golden >> 32) & (entries_.size() - 1)];
}

// Each term's id if it is remembered, and otherwise -1.
std::vector<int> TermCache::recall(const TermBatch& batch) {
  std::vector<int> ids(batch.size());
  for (size_t i = 0; i < ids.size(); ++i) {
    const Entry wanted = entryFor(batch[i]);
    const Entry& found = placeOf(wanted);
    const bool isSame = ((found.head ^ wanted.head) | (found.tail ^ wanted.tail)) == 0;
    ids[i] = found.id | (int{isSame} - 1);
  }
  return ids;
}

int TermCache::remember(std::string_view term, int id) {
  if (id >= 0 && term.size() <= longestTerm) {
    Entry entry = entryFor(term);
    entry.id = id;
    placeOf(entry) = entry;
  }
  return id;
}

std::vector<int> TermCache::findAll(const TermBatch& batch, const Vocabulary& terms) {
  std::vector<int> ids = recall(batch);
  for (size_t i = 0; i < ids.size(); ++i) {
    if (ids[i] < 0) ids[i] = remember(batch[i], terms.find(batch[i]));
  }
  return ids;
}

std::vector<int> TermCache::addAll(const TermBatch& batch, Vocabulary& terms) {
  // The cache grows with a large vocabulary, so that rare terms do not push out common ones.
  if (entries_.size() < std::min(mostEntries, 2 * static_cast<size_t>(terms.size()))) {
    for (const Entry& entry : std::exchange(entries_, std::vector<Entry>(2 * entries_.size()))) {
      if (entry.id >= 0) placeOf(entry) = entry;
    }
  }
  std::vector<int> ids = recall(batch);
  for (size_t i = 0; i < ids.size(); ++i) {
    if (ids[i] < 0) ids[i] = remember(batch[i], terms.add(batch[i]));
  }
  return ids;
}

}  // namespace occam
