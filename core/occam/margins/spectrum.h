#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace occam {

// One value of a sparse example, under the key of its feature.
struct Posting {
  uint64_t key;
  int example;
  double value;
};

void sortByKey(std::vector<Posting>& postings);

// How often a string holds each substring of 1 to `longest` characters, keyed by a 64-bit hash.
// Every length has the same weight, and the whole is a vector of length 1.
std::vector<Posting> spectrumOf(std::string_view text, int longest);

}  // namespace occam
