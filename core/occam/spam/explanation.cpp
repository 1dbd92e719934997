#include "occam/spam/explanation.h"

#include <cmath>
#include <queue>

#include "occam/base/probability.h"
#include "occam/spam/feature_reader.h"
#include "occam/spam/spam_filter.h"

namespace occam {
namespace {

// Gives the places with a positive strength, strongest first, and then -1.
class Ranking {
 public:
  explicit Ranking(const Vector& strengths) {
    for (int i = 0; i < strengths.size(); ++i) {
      if (strengths[i] > 0) queue_.emplace(strengths[i], -i);
    }
  }

  int next() {
    if (queue_.empty()) return -1;
    const int place = -queue_.top().second;
    queue_.pop();
    return place;
  }

 private:
  std::priority_queue<std::pair<double, int>> queue_;
};

void forEachWord(std::string_view text, bool withSymbols, auto&& visit) {
  Tokenizer tokenizer;
  tokenizer.open(text);
  for (Token token; tokenizer.next(token);) {
    if (token.isWord || withSymbols) visit(token);
  }
}

std::vector<WordPull> strongestFirst(const std::vector<WordPull>& words) {
  Vector strengths(words.size());
  for (Index i = 0; i < strengths.size(); ++i) strengths[i] = std::abs(words[i].pull);
  std::vector<WordPull> sorted;
  Ranking ranking(strengths);
  for (int i = ranking.next(); i >= 0; i = ranking.next()) sorted.push_back(words[i]);
  for (const WordPull& word : words) {
    if (word.pull == 0) sorted.push_back(word);
  }
  return sorted;
}

bool isWord(std::string_view term) {
  Tokenizer tokenizer;
  tokenizer.open(term);
  Token token;
  return blockOf(term) == Block::Word && tokenizer.next(token) && token.isWord;
}

}  // namespace

Explanation SpamModel::explain(const Document& message) const {
  const std::string_view text = message.text();
  const Sparse row = rowsOf(message.texts);
  const double logOdds = logOddsOf(row, 0);
  Explanation result{sigmoid(logOdds), logOdds, bias()};

  Vocabulary distinct;
  std::vector<WordPull> words;
  forEachWord(text, options.useCues, [&](const Token& token) {
    const size_t id = distinct.add(token.term);
    if (id == words.size()) words.push_back({std::string(token.term)});
    ++words[id].count;
  });

  std::array<double, blocks.size()> cuePulls{};
  row.forEachIn(0, [&](int feature, double value) {
    const Block block = blockOf(terms[feature]);
    double& pull = block == Block::Word ? words[distinct.find(terms[feature])].pull
                                        : cuePulls[static_cast<size_t>(block)];
    pull += weights[feature] * value;
  });
  for (size_t block = 0; block < blocks.size(); ++block) {
    if (cuePulls[block] != 0) result.cues.push_back({blocks[block].name, cuePulls[block]});
  }

  size_t done = 0;
  const auto cutAt = [&](size_t end, double pull) {
    if (end > done) result.pieces.push_back({std::string(text.substr(done, end - done)), pull});
    done = end;
  };
  forEachWord(text, options.useCues, [&](const Token& token) {
    const WordPull& word = words[distinct.find(token.term)];
    cutAt(token.begin, 0);
    cutAt(token.end, word.pull / word.count);
  });
  cutAt(text.size(), 0);

  result.words = strongestFirst(words);
  return result;
}

TellingWords SpamModel::tellingWords(const TellingOptions& wanted) const {
  const auto strongest = [&](const Vector& strengths) {
    std::vector<TellingWord> words;
    Ranking ranking(strengths);
    for (int j = ranking.next(); j >= 0 && std::ssize(words) < wanted.n; j = ranking.next()) {
      if (!isWord(terms[j])) continue;
      words.push_back({std::string(terms[j]), weights[j], tally.inSpam[j], tally.inHam[j]});
    }
    return words;
  };
  return {strongest(weights), strongest(-weights)};
}

}  // namespace occam
