#pragma once

#include <deque>
#include <string>

#include "occam/data/vocabulary.h"
#include "occam/text/count_vectorizer.h"
#include "occam/text/tokenizer.h"

namespace occam {

// Turns a document into a vectoriser's terms: its words, less the stop words, alone or in runs.
class TermReader {
 public:
  explicit TermReader(const CountOptions& options);

  void read(std::string_view text, auto&& onTerm) {
    tokenizer_.open(text);
    recent_.clear();
    for (Token token; tokenizer_.next(token);) {
      if (!token.isWord || (stopWords_.size() > 0 && stopWords_.find(token.term) >= 0)) continue;
      if (fewest_ == 1) onTerm(token.term);
      if (most_ == 1) continue;
      std::string run(token.term);
      for (size_t i = 0; i < recent_.size(); ++i) {
        run.insert(0, recent_[i] + ' ');
        if (i + 2 >= fewest_) onTerm(std::string_view(run));
      }
      recent_.emplace_front(token.term);
      if (recent_.size() == most_) recent_.pop_back();
    }
  }

 private:
  Tokenizer tokenizer_;
  Vocabulary stopWords_;
  size_t fewest_ = 1;
  size_t most_ = 1;
  // The words before this one, nearest first.
  std::deque<std::string> recent_;
};

}  // namespace occam
