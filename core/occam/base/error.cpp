#include "occam/base/error.h"

#include <array>
#include <cmath>
#include <cstdio>

namespace occam {

const char* nameOf(ErrorCode code) {
  constexpr std::array names{"bad-option", "bad-input", "bad-model",
                             "too-large",  "overflow",  "expired"};
  return names[static_cast<size_t>(code)];
}

void Phrase::appendTo(std::string& text) const {
  if (!isNumber_) {
    text += words_;
  } else if (std::isnan(number_)) {
    text += "NaN";
  } else if (std::isinf(number_)) {
    text += number_ > 0 ? "Infinity" : "-Infinity";
  } else {
    std::array<char, 32> digits{};
    std::snprintf(digits.data(), digits.size(), "%.12g", number_);
    text += digits.data();
  }
}

std::string joinPhrases(std::initializer_list<Phrase> phrases) {
  std::string text;
  for (const Phrase& phrase : phrases) phrase.appendTo(text);
  return text;
}

void failWith(ErrorCode code, std::initializer_list<Phrase> phrases) {
  throw Error(code, joinPhrases(phrases));
}

void requireIntact(bool holds, const char* what) {
  if (!holds) fail(ErrorCode::BadModel, "The saved model is damaged: its ", what, " do not fit.");
}

}  // namespace occam
