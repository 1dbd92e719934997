#pragma once

#include <array>
#include <optional>
#include <variant>
#include <vector>

#include "occam/contract/step.h"
#include "occam/data/vocabulary.h"
#include "occam/text/term_cache.h"

namespace occam {

class Registry;

enum class StopList { English };
constexpr auto namesOf(StopList) { return std::array{"english"}; }

struct CountOptions {
  bool lowercase = true;
  std::vector<int> ngramRange{1, 1};
  std::optional<std::variant<StopList, Texts>> stopWords;
  double minDf = 1;
  double maxDf = 1;
  std::optional<int> maxFeatures;
  bool binary = false;

  void declare(OptionList& option) {
    option("lowercase", lowercase, "Treat upper and lower case alike.");
    option("ngramRange", ngramRange, atLeast(1).atMost(8), "The fewest and most words in a term.");
    option("stopWords", stopWords, "Words to leave out. 'english' is a short list of common ones.");
    option("minDf", minDf, atLeast(0),
           "Drop terms in fewer documents than this. Below 1, it is a share of the documents.");
    option("maxDf", maxDf, above(0),
           "Drop terms in more documents than this. Up to 1, it is a share of the documents.");
    option("maxFeatures", maxFeatures, atLeast(1), "Keep only this many of the commonest terms.");
    option("binary", binary, "Count a term at most once in each document.");
  }
};

struct CountModel {
  CountOptions options;
  Vocabulary vocabulary;

  void declare(FieldList& field) {
    field("vocabulary", vocabulary, "Each term's column. Columns are in alphabetical order.");
  }
  void restore() const;

  Sparse transform(const Texts& texts) const;
  Texts featureNames() const { return vocabulary.terms(); }
};

// Reads a batch of documents in each step.
class CountTrainer {
 public:
  using Options = CountOptions;
  using Model = CountModel;

  CountTrainer(Options options, Texts texts);
  Step step();
  Model model() const;

  // In how many of the documents read so far a term appears.
  int documentFrequency(std::string_view term) const { return documentCounts_[seen_.find(term)]; }
  Index documentsRead() const { return read_; }

 private:
  std::vector<int> keptTerms() const;

  Options options_;
  Texts texts_;
  Index read_ = 0;
  Vocabulary seen_;
  TermCache cache_;
  std::vector<int> documentCounts_;
  std::vector<int> totalCounts_;
  std::vector<Index> lastDocument_;
};

void registerCountVectorizer(Registry& registry);

}  // namespace occam
