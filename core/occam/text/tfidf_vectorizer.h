#pragma once

#include <cmath>

#include "occam/text/count_vectorizer.h"

namespace occam {

enum class RowNorm { L1, L2 };
constexpr auto namesOf(RowNorm) { return std::array{"l1", "l2"}; }

struct TfidfOptions {
  CountOptions counting;
  std::optional<RowNorm> norm = RowNorm::L2;
  bool useIdf = true;
  bool smoothIdf = true;
  bool sublinearTf = false;

  void declare(OptionList& option) {
    counting.declare(option);
    option("norm", norm, "Scale each row to length 1 under this norm.");
    option("useIdf", useIdf, "Weigh rare terms more than common ones.");
    option("smoothIdf", smoothIdf, "Act as if one more document held every term.");
    option("sublinearTf", sublinearTf, "Replace a count c with 1 + log c.");
  }
};

struct TfidfModel {
  TfidfOptions options;
  CountModel counter;
  Vector idf;

  void declare(FieldList& field) {
    counter.declare(field);
    field("idf", idf, "Each term's inverse document frequency.");
  }
  void restore();

  Sparse transform(const Texts& texts) const;
  Texts featureNames() const { return counter.featureNames(); }
};

class TfidfTrainer {
 public:
  using Options = TfidfOptions;
  using Model = TfidfModel;

  TfidfTrainer(Options options, Texts texts)
      : options_(std::move(options)), counter_(options_.counting, std::move(texts)) {}
  Step step() { return counter_.step(); }
  Model model() const;

 private:
  Options options_;
  CountTrainer counter_;
};

inline double inverseDocumentFrequency(double holding, double documents, bool smooth = true) {
  return 1 + std::log((documents + smooth) / (holding + smooth));
}

inline double sublinear(double count) { return count == 1 ? 1 : 1 + std::log(count); }

// Leaves rows of zeros as they are.
void normalizeRows(Sparse& matrix, RowNorm norm);

void registerTfidfVectorizer(Registry& registry);

}  // namespace occam
