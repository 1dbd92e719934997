#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "occam/data/sparse.h"
#include "occam/data/vocabulary.h"

namespace occam::translation {

// Word 0 of each language is the empty word. In a source it stands behind target words that
// translate nothing, and in a target it is the start and the end of the sentence.
inline constexpr int emptyWord = 0;
inline constexpr int unknownWord = -1;

// Bits that say on which sides a word is written without a space.
inline constexpr int joinsLeft = 1;
inline constexpr int joinsRight = 2;

// The words and punctuation marks of one sentence.
struct Words {
  explicit Words(std::string_view sentence, const Vocabulary& known);

  int size() const { return static_cast<int>(ids.size()); }

  Texts lowered;
  Texts asWritten;
  std::vector<int> ids;
  std::vector<int> joins;
};

// One language's half of a corpus.
struct Sentences {
  Sentences() { vocabulary.add(""); }

  void add(std::string_view sentence);
  int size() const { return static_cast<int>(starts.size()) - 1; }
  std::span<const int> operator[](int sentence) const {
    return {words.data() + starts[sentence], words.data() + starts[sentence + 1]};
  }
  // How each word is most often joined to its neighbours.
  Integers usualJoins() const;

  Vocabulary vocabulary;
  // The sentences, end to end.
  std::vector<int> words;
  std::vector<int> starts{0};

 private:
  // For each word, its uses without a space less those with one: on the left, then on the right.
  std::vector<int> joinVotes_{0, 0};
};

struct Use {
  int sentence = 0;
  int position = 0;
};

// For each word, all its uses in the order that they come.
using Concordance = std::vector<std::vector<Use>>;
Concordance concordanceOf(const Sentences& sentences);

bool isBlank(std::string_view sentence);

}  // namespace occam::translation
