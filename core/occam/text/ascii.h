#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace occam {

// Sixteen bytes of text, sorted all at once. A loop over the bytes would mispredict each word's
// end.
class AsciiChunk {
 public:
  static constexpr size_t size = 16;

  explicit AsciiChunk(const char* text) { std::memcpy(&bytes_, text, size); }

  // Each mask has bit i set if byte i is of that kind.
  unsigned upper() const { return maskOf(between('A', 'Z')); }
  unsigned lower() const { return maskOf(between('a', 'z') | (bytes_ == '_')); }
  unsigned digit() const { return maskOf(between('0', '9')); }
  unsigned blank() const { return maskOf(between(0, ' ') | (bytes_ == 0x7f)); }
  unsigned beyondAscii() const { return maskOf(bytes_); }

  void copyTo(char* output, bool lowercase) const {
    const Bytes copy = lowercase ? bytes_ | (between('A', 'Z') & 0x20) : bytes_;
    std::memcpy(output, &copy, size);
  }

 private:
  using Bytes = int8_t __attribute__((vector_size(size)));

  Bytes between(int8_t first, int8_t last) const { return (bytes_ >= first) & (bytes_ <= last); }

  static unsigned maskOf(Bytes flags) {
#ifdef __SSE2__
    return _mm_movemask_epi8(std::bit_cast<__m128i>(flags));
#else
    unsigned mask = 0;
    for (size_t i = 0; i < size; ++i) mask |= unsigned{flags[i] < 0} << i;
    return mask;
#endif
  }

  Bytes bytes_{};
};

}  // namespace occam
