#include "occam/text/terms.h"

namespace occam {
namespace {

// Words of grammar alone, with the pieces that contractions leave. Negations carry meaning, and
// stay. A saved model names this list, so a change to it would change that model's answers.
constexpr std::string_view englishStopWords =
    "a about after again all also am an and any are as at be because been before being between "
    "both but by can could d did do does doing during each for from had has have having he her "
    "here hers herself him himself his how i if in into is it its itself just ll m may me might "
    "more most must my myself of off on once only or other our ours out over own re s same shall "
    "she should so some such than that the their theirs them themselves then there these they "
    "this those through to too under until up us ve very was we were what when where which while "
    "who whom whose why will with would you your yours yourself";

}  // namespace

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
  const auto* given = std::get_if<Texts>(&*options.stopWords);
  for (Index i = 0; i < (given ? given->size() : 1); ++i) {
    tokenizer_.open(given ? (*given)[i] : englishStopWords);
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
