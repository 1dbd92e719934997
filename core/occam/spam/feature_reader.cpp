#include "occam/spam/feature_reader.h"

#include <algorithm>
#include <cmath>

#include "occam/text/unicode.h"

namespace occam {
namespace {

constexpr int gapCharacters = 4;
constexpr size_t longestShape = 12;
constexpr size_t endingBytes = 300;
constexpr size_t longestLine = 120;
constexpr int spelledCharacters = 160;
constexpr int gramCharacters = 4;
// A long message has words enough, and its rare runs of characters are the dearest terms to find.
constexpr size_t longMessageBytes = 500;
constexpr int spelledInLongMessage = 48;
// A writer's spacing and shapes show within this much text.
constexpr size_t styleBytes = 2000;

bool isDigit(char byte) { return byte >= '0' && byte <= '9'; }
bool continuesCharacter(char byte) { return (byte & 0xc0) == 0x80; }

std::string_view firstCharacters(std::string_view text, int count) {
  size_t end = 0;
  while (end < text.size() && (continuesCharacter(text[end]) || count-- > 0)) ++end;
  return text.substr(0, end);
}

}  // namespace

void FeatureReader::readKnown(std::string_view text, const Vocabulary& terms, Sparse& counts) {
  counts.cols = terms.size();
  bag_.countInto(counts, cache_.findAll(featuresOf(text), terms));
}

void FeatureReader::readAll(std::string_view text, Vocabulary& terms, Sparse& counts) {
  std::vector<int> ids = cache_.addAll(featuresOf(text), terms);
  counts.cols = terms.size();
  bag_.countInto(counts, std::move(ids));
}

const TermBatch& FeatureReader::featuresOf(std::string_view text) {
  batch_.clear();
  if (useCues_ && !text.empty()) {
    countWordsAndCues(text);
    countLength(text);
    countLines(text);
    countSpelling(text);
  } else {
    countWords(text);
  }
  return batch_;
}

[[gnu::always_inline]] inline void FeatureReader::count(const Token& token) {
  batch_.writePadded(token.term);
  batch_.endTerm();
}

inline void FeatureReader::count(Block block, std::string_view first, std::string_view second) {
  batch_.write(static_cast<char>(block));
  batch_.write(first);
  batch_.write(second);
  batch_.endTerm();
}

void FeatureReader::countWords(std::string_view text) {
  tokenizer_.open(text);
  for (Token token; tokenizer_.next(token);) {
    if (token.isWord) count(token);
  }
}

void FeatureReader::countWordsAndCues(std::string_view text) {
  const size_t firstLineEnd = text.find('\n');
  const auto between = [&](size_t begin, size_t end) { return text.substr(begin, end - begin); };
  Token previousWord;
  int position = 0;
  tokenizer_.open(text);
  for (Token token; tokenizer_.next(token); ++position) {
    count(token);
    if (position < 2) count(Block::Opening, position == 0 ? "1" : "2", token.term);
    if (token.begin < firstLineEnd) {
      count(Block::FirstLine, token.term);
    } else if (token.begin + endingBytes >= text.size()) {
      count(Block::Ending, token.term);
    }
    if (!token.isWord) continue;

    if (token.begin < styleBytes) {
      countShape(token);
      countGap(between(previousWord.end, token.begin));
    }
    // Where each character is a token, most real words are pairs of them.
    if (token.isUnspaced && previousWord.isUnspaced && previousWord.end == token.begin) {
      count(Block::Pair, between(previousWord.begin, token.end));
    }
    previousWord = token;
  }
  countGap(text.substr(previousWord.end));
}

// "150p" has the shapes "0a" and "000", and "FREE" has the shape "A".
inline void FeatureReader::countShape(const Token& word) {
  if (word.hasUpper && !word.hasLower && word.term.size() > 1) count(Block::Shape, "A");
  if (!word.hasDigit) return;
  constexpr std::string_view zeros = "000000000000";
  std::array<char, longestShape> pattern{};
  size_t runs = 0;
  for (size_t begin = 0, end = 0; begin < word.term.size() && runs < longestShape; begin = end) {
    const bool isNumber = isDigit(word.term[begin]);
    while (end < word.term.size() && isDigit(word.term[end]) == isNumber) ++end;
    if (isNumber) count(Block::Shape, zeros.substr(0, end - begin));
    pattern[runs++] = isNumber ? '0' : 'a';
  }
  if (runs > 1) count(Block::Shape, {pattern.data(), runs});
}

inline void FeatureReader::countGap(std::string_view gap) {
  const bool isPlain = gap.empty() || (gap.size() == 1 && gap[0] == ' ');
  if (!isPlain) count(Block::Gap, firstCharacters(gap, gapCharacters));
}

// Two buckets for each doubling.
void FeatureReader::countLength(std::string_view text) {
  const auto bucket =
      static_cast<char>('0' + 2 * std::log2(1.0 + static_cast<double>(text.size())));
  count(Block::Length, {&bucket, 1});
}

// People's mail programs wrap lines at a steady width, and bulk mailers seldom do.
void FeatureReader::countLines(std::string_view text) {
  for (size_t begin = 0; begin < text.size();) {
    const size_t end = std::min(text.find('\n', begin), text.size());
    const auto bucket = static_cast<char>('0' + std::min(end - begin, longestLine) / 4);
    count(Block::Lines, {&bucket, 1});
    begin = end + 1;
  }
}

// Runs of four characters near the start, which see through odd spellings such as "fr33".
void FeatureReader::countSpelling(std::string_view text) {
  std::array<char, size_t{4} * spelledCharacters + TermBatch::slack> lower{};
  std::array<char*, spelledCharacters + 1> starts{lower.data()};
  const int most = text.size() > longMessageBytes ? spelledInLongMessage : spelledCharacters;
  int characters = 0;
  for (size_t at = 0; at < text.size() && characters < most; ++characters) {
    const auto [point, length] = decodeAt(text, at);
    starts[characters + 1] = encodeTo(starts[characters], toLower(point));
    at += length;
  }
  for (int i = 0; i + gramCharacters <= characters; ++i) {
    batch_.write(static_cast<char>(Block::Spelling));
    batch_.writePadded({starts[i], starts[i + gramCharacters]});
    batch_.endTerm();
  }
}

}  // namespace occam
