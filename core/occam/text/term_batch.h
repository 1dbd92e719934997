#pragma once

#include <cstring>
#include <string_view>
#include <vector>

namespace occam {

// Terms queued end to end, for a vocabulary to look up together. There is always slack after the
// last, so that a short term can be copied or read whole, without a loop.
class TermBatch {
 public:
  static constexpr size_t slack = 16;

  size_t size() const { return size_; }
  std::string_view operator[](size_t i) const {
    return {bytes_.data() + starts_[i], starts_[i + 1] - starts_[i]};
  }
  void clear() { size_ = used_ = 0; }

  // These three extend the term being written, and endTerm() closes it.
  [[gnu::always_inline]] void write(char byte) { *advance(1) = byte; }
  [[gnu::always_inline]] void write(std::string_view text) {
    char* output = advance(text.size());
    for (const char byte : text) *output++ = byte;
  }
  // For text with `slack` readable bytes after it.
  [[gnu::always_inline]] void writePadded(std::string_view text) {
    if (text.size() > slack) return write(text);
    std::memcpy(advance(text.size()), text.data(), slack);
  }
  [[gnu::always_inline]] void endTerm() {
    if (++size_ == starts_.size()) starts_.resize(2 * size_);
    starts_[size_] = used_;
  }

 private:
  [[gnu::always_inline]] char* advance(size_t count) {
    used_ += count;
    if (used_ + slack > bytes_.size()) bytes_.resize(2 * used_ + slack);
    return bytes_.data() + used_ - count;
  }

  std::vector<char> bytes_ = std::vector<char>(slack);
  std::vector<size_t> starts_{0};
  size_t size_ = 0;
  size_t used_ = 0;
};

}  // namespace occam
