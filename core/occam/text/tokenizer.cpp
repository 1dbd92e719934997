#include "occam/text/tokenizer.h"

#include <array>
#include <cstdint>

#include "occam/text/term_batch.h"
#include "occam/text/unicode.h"

namespace occam {
namespace {

// Most text is ASCII, which one look-up for each byte can sort.
enum AsciiFlag : uint8_t { Lower = 1, Digit = 2, Blank = 4, Beyond = 8, Upper = 'a' - 'A' };
constexpr uint8_t inWord = Lower | Digit | Upper;

constexpr auto asciiFlags = [] {
  std::array<uint8_t, 256> flags{};
  for (int byte = 0; byte < 256; ++byte) {
    if (byte <= ' ' || byte == 0x7f) flags[byte] = Blank;
    if ((byte >= 'a' && byte <= 'z') || byte == '_') flags[byte] = Lower;
    if (byte >= 'A' && byte <= 'Z') flags[byte] = Upper;
    if (byte >= '0' && byte <= '9') flags[byte] = Digit;
    if (byte > 0x7f) flags[byte] = Beyond;
  }
  return flags;
}();

uint8_t flagsOf(char byte) { return asciiFlags[static_cast<uint8_t>(byte)]; }

}  // namespace

void Tokenizer::open(std::string_view text) {
  text_ = text;
  position_ = 0;
  // Lower-casing can turn two bytes into three.
  if (const size_t room = text.size() + text.size() / 2 + TermBatch::slack; term_.size() < room)
    term_.resize(room);
}

bool Tokenizer::readAny(Token& token) {
  using enum CharacterClass;
  for (size_t at = position_; at < text_.size();) {
    const uint8_t flags = flagsOf(text_[at]);
    size_t length = 1;
    CharacterClass kind = (flags & inWord) ? Letter : flags == Blank ? Space : Symbol;
    if (flags == Beyond) {
      const Character character = decodeAt(text_, at);
      length = character.byteCount;
      kind = classify(character.point);
    }
    if (kind == Symbol) {
      position_ = at + length;
      text_.copy(term_.data(), length, at);
      token = {{term_.data(), length}, at, position_};
      return true;
    }
    if (kind >= CharacterClass::Digit) {
      position_ = at;
      readWord(token);
      return true;
    }
    at += length;
  }
  position_ = text_.size();
  return false;
}

void Tokenizer::readWord(Token& token) {
  const std::string_view text = text_;
  const uint8_t caseBit = lowercase_ ? Upper : 0;
  char* output = term_.data();
  uint8_t seen = 0;
  bool isUnspaced = false;
  size_t at = position_;
  while (at < text.size()) {
    const uint8_t flags = flagsOf(text[at]);
    if ((flags & inWord) && !isUnspaced) {
      seen |= flags;
      *output++ = static_cast<char>(text[at++] | (flags & caseBit));
      continue;
    }
    if (flags != Beyond) break;

    const auto [point, length] = decodeAt(text, at);
    const CharacterClass kind = classify(point);
    const bool isAttached = kind == CharacterClass::Mark || kind == CharacterClass::Invisible;
    const bool startsAnother = !isAttached && (isUnspaced || kind == CharacterClass::Unspaced);
    if (kind <= CharacterClass::Symbol || (startsAnother && at > position_)) break;
    at += length;
    if (kind == CharacterClass::Invisible) continue;
    const char32_t lower = toLower(point);
    isUnspaced |= kind == CharacterClass::Unspaced;
    if (!isAttached) seen |= kind == CharacterClass::Digit ? Digit : lower != point ? Upper : Lower;
    output = encodeTo(output, lowercase_ ? lower : point);
  }
  token = {.term = {term_.data(), static_cast<size_t>(output - term_.data())},
           .begin = position_,
           .end = at,
           .isWord = true,
           .hasDigit = (seen & Digit) != 0,
           .hasUpper = (seen & Upper) != 0,
           .hasLower = (seen & Lower) != 0,
           .isUnspaced = isUnspaced};
  position_ = at;
}

}  // namespace occam
