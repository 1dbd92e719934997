#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "occam/base/eigen.h"

namespace occam {

// Strings in UTF-8, end to end in one buffer. Documents are expected in Unicode's composed form
// (NFC), which the TypeScript library sees to.
struct Texts {
  std::vector<char> bytes;
  std::vector<int> offsets{0};

  Texts() = default;
  Texts(std::initializer_list<std::string_view> texts) {
    for (const std::string_view text : texts) add(text);
  }

  Index size() const { return static_cast<Index>(offsets.size()) - 1; }

  std::string_view operator[](Index i) const {
    return {bytes.data() + offsets[i], static_cast<size_t>(offsets[i + 1] - offsets[i])};
  }

  void add(std::string_view text) {
    bytes.insert(bytes.end(), text.begin(), text.end());
    offsets.push_back(static_cast<int>(bytes.size()));
  }

  bool isWellFormed() const {
    return !offsets.empty() && offsets.front() == 0 && std::ranges::is_sorted(offsets) &&
           static_cast<size_t>(offsets.back()) == bytes.size();
  }
};

// One document, as opposed to a name or a keyword.
struct Document {
  Texts texts;
  std::string_view text() const { return texts[0]; }
};

}  // namespace occam
