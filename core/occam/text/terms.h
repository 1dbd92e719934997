#pragma once

#include <deque>
#include <string>

#include "occam/data/vocabulary.h"
#include "occam/text/count_vectorizer.h"
#include "occam/text/term_batch.h"
#include "occam/text/tokenizer.h"

namespace occam {

// Turns a document into a vectoriser's terms: its words, less the stop words, alone or in runs.
class TermReader {
 public:
  explicit TermReader(const CountOptions& options);

  // Valid until the next document is read.
  const TermBatch& read(std::string_view text);

 private:
  void addRunsEndingIn(std::string_view word);

  TermBatch terms_;
  Tokenizer tokenizer_;
  Vocabulary stopWords_;
  size_t fewest_ = 1;
  size_t most_ = 1;
  // The words before this one, nearest first.
  std::deque<std::string> recent_;
};

}  // namespace occam
