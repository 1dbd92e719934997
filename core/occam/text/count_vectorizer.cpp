#include "occam/text/count_vectorizer.h"

#include <algorithm>

#include "occam/contract/registry.h"
#include "occam/text/bag.h"
#include "occam/text/room.h"
#include "occam/text/terms.h"

namespace occam {
namespace {

constexpr size_t bytesPerStep = 1 << 20;

// Sorting on the first eight bytes settles most comparisons without touching the text.
void sortAlphabetically(std::vector<int>& ids, const Vocabulary& terms) {
  std::vector<std::pair<uint64_t, int>> keyed;
  keyed.reserve(ids.size());
  for (const int id : ids) {
    const std::string_view term = terms[id];
    uint64_t prefix = 0;
    for (size_t i = 0; i < 8; ++i) prefix = prefix << 8 | (i < term.size() ? uint8_t(term[i]) : 0);
    keyed.emplace_back(prefix, id);
  }
  std::ranges::sort(keyed, [&](const auto& a, const auto& b) {
    return a.first != b.first ? a.first < b.first : terms[a.second] < terms[b.second];
  });
  for (size_t i = 0; i < ids.size(); ++i) ids[i] = keyed[i].second;
}

Texts tokenize(const Document& document) {
  Texts words;
  TermReader reader({});
  const TermBatch& terms = reader.read(document.text());
  for (size_t i = 0; i < terms.size(); ++i) words.add(terms[i]);
  return words;
}

}  // namespace

void CountModel::restore() const { requireIntact(options.ngramRange.size() == 2, "options"); }

Sparse CountModel::transform(const Texts& texts) const {
  TermReader reader(options);
  TermCache cache;
  Bag bag;
  Sparse counts{vocabulary.size()};
  for (Index i = 0; i < texts.size(); ++i) {
    const size_t room = roomForAll(texts, i, counts.data.size(), counts.data.capacity());
    counts.indices.reserve(room);
    counts.data.reserve(room);
    bag.countInto(counts, cache.findAll(reader.read(texts[i]), vocabulary));
  }
  if (options.binary) std::ranges::fill(counts.data, 1);
  return counts;
}

CountTrainer::CountTrainer(Options options, Texts texts)
    : options_(std::move(options)), texts_(std::move(texts)) {}

Step CountTrainer::step() {
  TermReader reader(options_);
  for (size_t bytes = 0; read_ < texts_.size() && bytes < bytesPerStep; ++read_) {
    bytes += texts_[read_].size() + 1;
    const std::vector<int> ids = cache_.addAll(reader.read(texts_[read_]), seen_);
    lastDocument_.resize(seen_.size(), -1);
    documentCounts_.resize(seen_.size());
    totalCounts_.resize(seen_.size());
    for (const int id : ids) {
      ++totalCounts_[id];
      documentCounts_[id] += lastDocument_[id] != read_;
      lastDocument_[id] = read_;
    }
  }
  Step report{"count", {{"documents", double(read_)}, {"terms", double(seen_.size())}}};
  if (read_ < texts_.size()) return report;
  if (keptTerms().empty()) {
    fail(ErrorCode::BadInput, seen_.size() == 0
                                  ? "The texts hold no words, apart from any stop words."
                                  : "No term is left between minDf and maxDf. Widen them.");
  }
  report.status = Status::Finished;
  return report;
}

std::vector<int> CountTrainer::keptTerms() const {
  const auto documents = static_cast<double>(read_);
  const double fewest = options_.minDf < 1 ? options_.minDf * documents : options_.minDf;
  const double most = options_.maxDf <= 1 ? options_.maxDf * documents : options_.maxDf;
  std::vector<int> kept;
  for (int id = 0; id < seen_.size(); ++id) {
    if (documentCounts_[id] >= fewest && documentCounts_[id] <= most) kept.push_back(id);
  }
  return kept;
}

CountModel CountTrainer::model() const {
  std::vector<int> kept = keptTerms();
  if (options_.maxFeatures && kept.size() > static_cast<size_t>(*options_.maxFeatures)) {
    const std::vector<int>& counts = options_.binary ? documentCounts_ : totalCounts_;
    std::ranges::nth_element(kept, kept.begin() + *options_.maxFeatures, [&](int a, int b) {
      return counts[a] != counts[b] ? counts[a] > counts[b] : seen_[a] < seen_[b];
    });
    kept.resize(*options_.maxFeatures);
  }
  sortAlphabetically(kept, seen_);
  Texts terms;
  for (const int id : kept) terms.add(seen_[id]);
  return {options_, Vocabulary(std::move(terms))};
}

void registerCountVectorizer(Registry& registry) {
  registry
      .algorithm<CountTrainer, Texts>("CountVectorizer", Role::Transformer, {"texts"},
                                      "Turns each text into a bag of words: a count for each term.")
      .query("transform", &CountModel::transform, {"texts"},
             "A sparse row of counts for each text.")
      .query("getFeatureNamesOut", &CountModel::featureNames, {}, "The term of each column.");
  registry.function("tokenize", &tokenize, {"text"},
                    "The words of a text, in lower case, as the vectorisers read them.");
}

}  // namespace occam
