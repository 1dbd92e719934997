#pragma once

#include <string_view>
#include <vector>

#include "occam/text/ascii.h"

namespace occam {

struct Token {
  // Valid until the next token is read, and padded as TermBatch::writePadded needs.
  std::string_view term;
  // Its bytes in the text.
  size_t begin = 0;
  size_t end = 0;
  // If not a word, it is one punctuation mark, symbol or emoji.
  bool isWord = false;
  bool hasDigit = false;
  bool hasUpper = false;
  bool hasLower = false;
  bool isUnspaced = false;
};

// Splits UTF-8 into words and symbols. A word is a run of letters, digits and marks, in any script.
// Where a script has no spaces, each character is a word.
class Tokenizer {
 public:
  explicit Tokenizer(bool lowercase = true) : lowercase_(lowercase) {}

  void open(std::string_view text);
  // Reads the next token, or returns false at the end of the text.
  bool next(Token& token) { return readShortAscii(token) || readAny(token); }

 private:
  bool readShortAscii(Token& token);
  bool readAny(Token& token);
  void readWord(Token& token);

  bool lowercase_;
  std::string_view text_;
  size_t position_ = 0;
  std::vector<char> term_;
};

// The fast path, for an ASCII token that lies within the next chunk. Declines anything else.
[[gnu::always_inline]] inline bool Tokenizer::readShortAscii(Token& token) {
  if (position_ + 2 * AsciiChunk::size > text_.size()) return false;
  const AsciiChunk chunk(text_.data() + position_);
  const int blanks = std::countr_one(chunk.blank());
  const unsigned upper = chunk.upper() >> blanks;
  const unsigned lower = chunk.lower() >> blanks;
  const unsigned digit = chunk.digit() >> blanks;
  const int letters = std::countr_one(upper | lower | digit);
  const unsigned unsure = chunk.beyondAscii() | 1U << AsciiChunk::size;
  if ((unsure >> (blanks + letters) & 1) != 0) return false;

  const size_t begin = position_ + blanks;
  const size_t length = letters + (letters == 0);
  const unsigned inWord = (1U << letters) - 1;
  AsciiChunk(text_.data() + begin).copyTo(term_.data(), lowercase_);
  position_ = begin + length;
  token = {.term = {term_.data(), length},
           .begin = begin,
           .end = position_,
           .isWord = letters > 0,
           .hasDigit = (digit & inWord) != 0,
           .hasUpper = (upper & inWord) != 0,
           .hasLower = (lower & inWord) != 0};
  return true;
}

}  // namespace occam
