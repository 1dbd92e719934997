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

}  // namespace occam
