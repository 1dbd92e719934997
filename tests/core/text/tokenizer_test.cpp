#include "occam/text/tokenizer.h"

#include <gtest/gtest.h>

#include <array>
#include <string>

#include "occam/base/random.h"
#include "occam/data/vocabulary.h"
#include "occam/text/term_cache.h"
#include "occam/text/unicode.h"

namespace occam {
namespace {

TEST(Tokenizer, GivesWordsAndSymbolsWithTheirPlaces) {
  Tokenizer tokenizer;
  tokenizer.open("WIN £5k!");
  std::string seen;
  for (Token token; tokenizer.next(token);) {
    seen += std::string(token.term) + "@" + std::to_string(token.begin) + " ";
  }
  EXPECT_EQ(seen, "win@0 £@4 5k@6 !@8 ");
}

TEST(Tokenizer, MovesForwardThroughAnyBytes) {
  Random random(1);
  Tokenizer tokenizer;
  for (int round = 0; round < 2000; ++round) {
    std::vector<char> bytes(random.below(24));
    for (char& byte : bytes) byte = static_cast<char>(random.below(256));
    tokenizer.open({bytes.data(), bytes.size()});
    size_t end = 0;
    for (Token token; tokenizer.next(token); end = token.end) {
      ASSERT_TRUE(end <= token.begin && token.begin < token.end && token.end <= bytes.size());
    }
  }
}

// A text too short for a chunk takes the general path, so padding it must change nothing.
TEST(Tokenizer, ReadsChunksAsItReadsBytes) {
  const auto describe = [](const std::string& text) {
    Tokenizer tokenizer;
    tokenizer.open(text);
    std::string seen;
    for (Token token; tokenizer.next(token);) {
      seen += std::string(token.term) + "@" + std::to_string(token.begin);
      for (const bool flag : {token.isWord, token.hasDigit, token.hasUpper, token.hasLower}) {
        seen += flag ? '+' : '-';
      }
    }
    return seen;
  };
  const std::array pieces{"a", "Z", "_", "09", " ",       "\n",
                          "@", "[", "é", "中", "abcdEFG", "       "};
  Random random(2);
  for (int round = 0; round < 2000; ++round) {
    std::string text;
    while (text.size() < 24) text += pieces[random.below(pieces.size())];
    ASSERT_EQ(describe(text + std::string(40, ' ')), describe(text));
  }
}

TEST(TermCache, AgreesWithItsVocabulary) {
  Random random(3);
  TermBatch batch;
  for (int term = 0; term < 3000; ++term) {
    for (int size = random.below(20); size > 0; --size) batch.write(random.below(8) ? 'a' : '\0');
    batch.endTerm();
  }
  Vocabulary vocabulary;
  TermCache cache;
  const std::vector<int> ids = cache.addAll(batch, vocabulary);
  EXPECT_EQ(cache.findAll(batch, vocabulary), ids);
  for (size_t i = 0; i < ids.size(); ++i) {
    ASSERT_EQ(vocabulary[ids[i]], batch[i]);
    ASSERT_EQ(vocabulary.find(batch[i]), ids[i]);
  }
}

TEST(Unicode, DecodesWhatItEncodes) {
  for (char32_t point = 0; point <= 0x10ffff; point += 7) {
    std::array<char, 4> bytes{};
    const size_t size = encodeTo(bytes.data(), point) - bytes.data();
    ASSERT_EQ(uint32_t{decodeAt({bytes.data(), size}, 0).point}, uint32_t{point});
  }
}

}  // namespace
}  // namespace occam
