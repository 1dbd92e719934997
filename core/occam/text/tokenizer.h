#pragma once

#include <string_view>
#include <vector>

namespace occam {

struct Token {
  // Valid until the next token is read.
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
  bool next(Token& token);

 private:
  void readWord(Token& token);

  bool lowercase_;
  std::string_view text_;
  size_t position_ = 0;
  std::vector<char> term_;
};

}  // namespace occam
