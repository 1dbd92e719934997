#pragma once

#include <cstdint>
#include <vector>

#include "occam/data/vocabulary.h"
#include "occam/text/term_batch.h"

namespace occam {

// Looks up batches of terms in one vocabulary, remembering the ids of recent short terms. Most of
// any text is a few thousand words, which this finds without a branch or a trip to main memory.
class TermCache {
 public:
  // An unknown term gives -1.
  std::vector<int> findAll(const TermBatch& batch, const Vocabulary& terms);
  // An unknown term is added.
  std::vector<int> addAll(const TermBatch& batch, Vocabulary& terms);

 private:
  // The term's bytes, padded with zeros, and then its size.
  struct Entry {
    uint64_t head = 0;
    uint32_t tail = 0;
    int id = -1;
  };
  static constexpr int placeBits = 16;

  static Entry entryFor(std::string_view term);
  Entry& placeOf(const Entry& wanted);
  std::vector<int> recall(const TermBatch& batch);
  int remember(std::string_view term, int id);

  std::vector<Entry> entries_ = std::vector<Entry>(1 << placeBits);
};

}  // namespace occam
