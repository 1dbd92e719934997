#include "occam/text/unicode.h"

#include <algorithm>
#include <bit>

namespace occam {
namespace {

struct ClassRun {
  char32_t first : 24;
  CharacterClass characterClass : 8;
};

struct CaseShift {
  char32_t upper;
  int shift;
};

#include "unicode_tables.inc"

}  // namespace

Character decodeAt(std::string_view text, size_t position) {
  constexpr Character invalid{0xfffd, 1};
  const auto lead = static_cast<uint8_t>(text[position]);
  const int length = std::countl_one(lead);
  if (length == 0) return {lead, 1};
  if (length == 1 || length > 4 || position + length > text.size()) return invalid;
  char32_t point = lead & (0x7f >> length);
  for (int i = 1; i < length; ++i) {
    const auto next = static_cast<uint8_t>(text[position + i]);
    if (next >> 6 != 2) return invalid;
    point = point << 6 | (next & 0x3f);
  }
  return point <= 0x10ffff ? Character{point, length} : invalid;
}

char* encodeTo(char* output, char32_t point) {
  const int extra = (point > 0x7f) + (point > 0x7ff) + (point > 0xffff);
  const unsigned lead = extra == 0 ? 0 : 0xff80 >> extra;
  *output++ = static_cast<char>(lead | point >> (6 * extra));
  for (int i = extra - 1; i >= 0; --i)
    *output++ = static_cast<char>(0x80 | (point >> (6 * i) & 0x3f));
  return output;
}

CharacterClass classify(char32_t point) {
  const auto firstOf = [](const ClassRun& run) -> char32_t { return run.first; };
  return std::ranges::upper_bound(classRuns, point, {}, firstOf)[-1].characterClass;
}

char32_t toLower(char32_t point) {
  if (point < 0x80) return point >= 'A' && point <= 'Z' ? point + ('a' - 'A') : point;
  const auto* found = std::ranges::lower_bound(caseShifts, point, {}, &CaseShift::upper);
  return found != std::end(caseShifts) && found->upper == point ? point + found->shift : point;
}

}  // namespace occam
