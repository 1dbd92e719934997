#include "occam/text/tokenizer.h"

#include <gtest/gtest.h>

#include <array>
#include <string>

#include "occam/base/random.h"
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

TEST(Unicode, DecodesWhatItEncodes) {
  for (char32_t point = 0; point <= 0x10ffff; point += 7) {
    std::array<char, 4> bytes{};
    const size_t size = encodeTo(bytes.data(), point) - bytes.data();
    ASSERT_EQ(uint32_t{decodeAt({bytes.data(), size}, 0).point}, uint32_t{point});
  }
}

}  // namespace
}  // namespace occam
