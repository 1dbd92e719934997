#include "occam/text/terms.h"

namespace occam {

TermReader::TermReader(const CountOptions& options) : tokenizer_(options.lowercase) {
  const std::vector<int>& range = options.ngramRange;
  if (range.size() != 2 || range[0] > range[1]) {
    fail(ErrorCode::BadOption,
         "ngramRange must be two numbers, the smaller first, such as [1, 2].");
  }
  fewest_ = range[0];
  most_ = range[1];
  if (!options.stopWords) return;
  // Stop words are read as documents are, so that "The" and "don't" match.
  for (Index i = 0; i < options.stopWords->size(); ++i) {
    tokenizer_.open((*options.stopWords)[i]);
    for (Token token; tokenizer_.next(token);) stopWords_.add(token.term);
  }
}

const TermBatch& TermReader::read(std::string_view text) {
  tokenizer_.open(text);
  terms_.clear();
  recent_.clear();
  for (Token token; tokenizer_.next(token);) {
    if (!token.isWord || (stopWords_.size() > 0 && stopWords_.find(token.term) >= 0)) continue;
    if (fewest_ == 1) {
      terms_.writePadded(token.term);
      terms_.endTerm();
    }
    if (most_ > 1) addRunsEndingIn(token.term);
  }
  return terms_;
}

void TermReader::addRunsEndingIn(std::string_view word) {
  for (size_t before = std::max<size_t>(fewest_ - 1, 1); before <= recent_.size(); ++before) {
    for (size_t i = before; i-- > 0;) {
      terms_.write(recent_[i]);
      terms_.write(' ');
    }
    terms_.write(word);
    terms_.endTerm();
  }
  recent_.emplace_front(word);
  if (recent_.size() == most_) recent_.pop_back();
}

}  // namespace occam
