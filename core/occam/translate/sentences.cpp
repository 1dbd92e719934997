#include "occam/translate/sentences.h"

#include "occam/text/tokenizer.h"

namespace occam::translation {
namespace {

// Words of a spaced script touch punctuation, but that is the punctuation's habit and not theirs.
bool canJoin(const Token& token) { return !token.isWord || token.isUnspaced; }

// Calls visit(token, whether it touches the token before).
void forEachToken(std::string_view sentence, auto&& visit) {
  Tokenizer tokenizer;
  tokenizer.open(sentence);
  size_t end = sentence.size();
  for (Token token; tokenizer.next(token); end = token.end) visit(token, token.begin == end);
}

}  // namespace

Words::Words(std::string_view sentence, const Vocabulary& known) {
  bool previousCanJoin = false;
  forEachToken(sentence, [&](const Token& token, bool touches) {
    int id = known.find(token.term);
    // Keyboards and books spell the apostrophe differently.
    if (id == unknownWord && token.term == "'") id = known.find("’");
    if (id == unknownWord && token.term == "’") id = known.find("'");
    if (touches && previousCanJoin) joins.back() |= joinsRight;
    previousCanJoin = canJoin(token);
    lowered.add(token.term);
    asWritten.add(sentence.substr(token.begin, token.end - token.begin));
    ids.push_back(id);
    joins.push_back(touches && canJoin(token) ? joinsLeft : 0);
  });
}

void Sentences::add(std::string_view sentence) {
  int position = 0;
  size_t previousVoter = 0;
  forEachToken(sentence, [&](const Token& token, bool touches) {
    const int word = vocabulary.add(token.term);
    const size_t voter = canJoin(token) ? 2 * static_cast<size_t>(word) : 0;
    if (voter >= joinVotes_.size()) joinVotes_.resize(voter + 2);
    const int vote = touches ? 1 : -1;
    if (position > 0) {
      joinVotes_[voter] += vote;
      joinVotes_[previousVoter + 1] += vote;
    }
    previousVoter = voter;
    words.push_back(word);
    ++position;
  });
  starts.push_back(static_cast<int>(words.size()));
}

Integers Sentences::usualJoins() const {
  Integers joins = Integers::Zero(vocabulary.size());
  for (size_t side = 2; side < joinVotes_.size(); ++side) {
    if (joinVotes_[side] > 0)
      joins[static_cast<Index>(side / 2)] |= side % 2 ? joinsRight : joinsLeft;
  }
  return joins;
}

Concordance concordanceOf(const Sentences& sentences) {
  std::vector<int> counts(sentences.vocabulary.size());
  for (const int word : sentences.words) ++counts[word];
  Concordance uses(counts.size());
  for (size_t word = 0; word < counts.size(); ++word) uses[word].reserve(counts[word]);
  for (int sentence = 0; sentence < sentences.size(); ++sentence) {
    int position = 0;
    for (const int word : sentences[sentence]) uses[word].push_back({sentence, position++});
  }
  return uses;
}

bool isBlank(std::string_view sentence) {
  Tokenizer tokenizer;
  tokenizer.open(sentence);
  Token token;
  return !tokenizer.next(token);
}

}  // namespace occam::translation
