#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "occam/data/vocabulary.h"
#include "occam/text/bag.h"
#include "occam/text/tokenizer.h"

namespace occam {

// The kinds of feature. All but words are cues: they tell how a message is written.
enum class Block : uint8_t { Word, Pair, Shape, Gap, Length, Opening, FirstLine, Spelling };

struct BlockTraits {
  const char* name;
  double weight;
};

inline constexpr std::array<BlockTraits, 8> blocks{{{"words", 1},
                                                    {"pairs of characters", 1},
                                                    {"digits and capitals", 1},
                                                    {"spacing and punctuation", 0.7},
                                                    {"length", 2},
                                                    {"opening words", 2},
                                                    {"first line", 0.7},
                                                    {"spelling", 0.4}}};

// A cue's term starts with its block's number, a control character that no word can hold.
inline Block blockOf(std::string_view term) {
  const auto first = static_cast<uint8_t>(term.empty() ? 0 : term[0]);
  return first < blocks.size() ? Block{first} : Block::Word;
}

// Counts the features of one message after another.
class FeatureReader {
 public:
  // Skips terms that the vocabulary lacks.
  static FeatureReader finding(const Vocabulary& terms, bool useCues) {
    return {terms, nullptr, useCues};
  }
  // Adds terms that the vocabulary lacks.
  static FeatureReader adding(Vocabulary& terms, bool useCues) { return {terms, &terms, useCues}; }

  // Appends a row to `counts`.
  void read(std::string_view text, Sparse& counts);

 private:
  FeatureReader(const Vocabulary& terms, Vocabulary* growing, bool useCues)
      : terms_(terms), growing_(growing), useCues_(useCues) {}

  void count(std::string_view term);
  void count(Block block, std::string_view first, std::string_view second = {});
  void countWords(std::string_view text);
  void countWordsAndCues(std::string_view text);
  void countShape(const Token& word);
  void countGap(std::string_view gap);
  void countLength(std::string_view text);
  void countSpelling(std::string_view text);

  const Vocabulary& terms_;
  Vocabulary* growing_;
  bool useCues_;
  Tokenizer tokenizer_;
  Bag bag_;
  std::vector<char> cue_;
};

}  // namespace occam
