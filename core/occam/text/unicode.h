#pragma once

#include <cstdint>
#include <string_view>

namespace occam {

enum class CharacterClass : uint8_t {
  Space,
  Symbol,
  // Soft hyphens, joiners and the like, which must not split a word.
  Invisible,
  // Accents and vowel signs, which belong to the letter before them.
  Mark,
  Digit,
  Letter,
  // A letter of a script that puts no spaces between words, such as Chinese or Thai.
  Unspaced,
};

struct Character {
  char32_t point;
  int byteCount;
};

// The character at a byte position. A byte that is not valid UTF-8 reads as U+FFFD.
Character decodeAt(std::string_view text, size_t position);
// Writes up to four bytes, and returns their end.
char* encodeTo(char* output, char32_t point);

CharacterClass classify(char32_t point);
char32_t toLower(char32_t point);

}  // namespace occam
