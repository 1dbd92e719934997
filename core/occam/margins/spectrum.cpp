#include "occam/margins/spectrum.h"

#include <algorithm>
#include <cmath>

#include "occam/base/limits.h"
#include "occam/text/unicode.h"

namespace occam {
namespace {

uint64_t extendHash(uint64_t hash, char32_t character) {
  hash = (hash + character + 1) * 0x9e3779b97f4a7c15;
  return hash ^ (hash >> 29);
}

// Merges equal keys into counts, and appends those as a vector of the given squared length.
void appendCounts(std::vector<Posting> substrings, double squaredLength,
                  std::vector<Posting>& spectrum) {
  sortByKey(substrings);
  const size_t first = spectrum.size();
  for (const Posting& substring : substrings) {
    if (spectrum.size() == first || spectrum.back().key != substring.key) {
      spectrum.push_back({substring.key, 0, 0});
    }
    spectrum.back().value += 1;
  }
  double squares = 0;
  for (size_t i = first; i < spectrum.size(); ++i) squares += spectrum[i].value * spectrum[i].value;
  const double scale = std::sqrt(squaredLength / squares);
  for (size_t i = first; i < spectrum.size(); ++i) spectrum[i].value *= scale;
}

}  // namespace

void sortByKey(std::vector<Posting>& postings) { std::ranges::sort(postings, {}, &Posting::key); }

std::vector<Posting> spectrumOf(std::string_view text, int longest) {
  // The empty string is like itself, and like nothing else.
  if (text.empty()) return {{0, 0, 1}};
  requireRoomFor("The substrings of a string", text.size(), 3 * longest);
  std::vector<char32_t> characters;
  for (size_t position = 0; position < text.size();) {
    const Character character = decodeAt(text, position);
    characters.push_back(character.point);
    position += character.byteCount;
  }
  const size_t lengthCount = std::min<size_t>(longest, characters.size());
  std::vector<Posting> substrings(characters.size());
  std::vector<Posting> spectrum;
  for (size_t extra = 0; extra < lengthCount; ++extra, substrings.pop_back()) {
    for (size_t i = 0; i < substrings.size(); ++i) {
      substrings[i].key = extendHash(substrings[i].key, characters[i + extra]);
    }
    appendCounts(substrings, 1 / static_cast<double>(lengthCount), spectrum);
  }
  return spectrum;
}

}  // namespace occam
