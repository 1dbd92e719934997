#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "occam/data/texts.h"

namespace occam {

// Numbers distinct terms in the order they come, and finds them again.
class Vocabulary {
 public:
  Vocabulary() = default;
  // Refuses a repeated term, which only a damaged model has.
  explicit Vocabulary(Texts terms);

  Index size() const { return terms_.size(); }
  const Texts& terms() const { return terms_; }
  std::string_view operator[](Index id) const { return terms_[id]; }

  // A term's id, or -1.
  int find(std::string_view term) const;
  // A term's id, which is new if the term is.
  int add(std::string_view term);

 private:
  // A term of up to seven bytes is its own key, so that most look-ups never read the text.
  struct [[gnu::packed]] Slot {
    uint64_t key = 0;
    int id = -1;
  };

  size_t placeOf(std::string_view term, uint64_t key) const;
  void rebuild(size_t slotCount);

  Texts terms_;
  std::vector<Slot> slots_ = std::vector<Slot>(16);
};

}  // namespace occam
