#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "occam/data/vocabulary.h"
#include "occam/text/bag.h"
#include "occam/text/term_cache.h"
#include "occam/text/tokenizer.h"

namespace occam {

// The kinds of feature. All but words are cues: they tell how a message is written.
enum class Block : uint8_t {
  Word,
  Pair,
  Shape,
  Gap,
  Length,
  Opening,
  FirstLine,
  Ending,
  Lines,
  Spelling
};

struct BlockTraits {
  const char* name;
  double weight;
};

inline constexpr std::array<BlockTraits, 10> blocks{{{"words", 1},
                                                     {"pairs of characters", 1},
                                                     {"digits and capitals", 1},
                                                     {"spacing and punctuation", 0.7},
                                                     {"length", 2},
                                                     {"opening words", 2},
                                                     {"first line", 0.7},
                                                     {"closing words", 0.7},
                                                     {"line lengths", 1},
                                                     {"spelling", 0.4}}};

// A cue's term starts with its block's number, a control character that no word can hold.
inline Block blockOf(std::string_view term) {
  const auto first = static_cast<uint8_t>(term.empty() ? 0 : term[0]);
  return first < blocks.size() ? Block{first} : Block::Word;
}

// Counts the features of one message after another, always against the same vocabulary.
class FeatureReader {
 public:
  explicit FeatureReader(bool useCues) : useCues_(useCues) {}

  // Each appends a row to `counts`. The first skips unknown terms, and the second adds them.
  void readKnown(std::string_view text, const Vocabulary& terms, Sparse& counts);
  void readAll(std::string_view text, Vocabulary& terms, Sparse& counts);

 private:
  const TermBatch& featuresOf(std::string_view text);
  void count(const Token& token);
  void count(Block block, std::string_view first, std::string_view second = {});
  void countWords(std::string_view text);
  void countWordsAndCues(std::string_view text);
  void countShape(const Token& word);
  void countGap(std::string_view gap);
  void countLength(std::string_view text);
  void countLines(std::string_view text);
  void countSpelling(std::string_view text);

  bool useCues_;
  Tokenizer tokenizer_;
  Bag bag_;
  TermBatch batch_;
  TermCache cache_;
};

}  // namespace occam
