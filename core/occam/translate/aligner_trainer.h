#pragma once

#include <optional>
#include <variant>

#include "occam/contract/step.h"
#include "occam/translate/model_one.h"
#include "occam/translate/word_aligner.h"

namespace occam::translation {

struct AlignerOptions {
  int maxIter = 10;
  std::variant<Auto, double> diagonal = Auto::Auto;

  void declare(OptionList& option);
};

// Reads the pairs a batch at a time, counts the target language's bigrams, then runs rounds of EM.
// A round over a large corpus takes several steps, and changes the model in the last of them.
class AlignerTrainer {
 public:
  using Options = AlignerOptions;
  using Model = WordAligner;

  AlignerTrainer(Options options, Texts sources, Texts targets);
  Step step();
  Model model() const;

 private:
  Step read();
  Step begin();
  Step train(ModelOne& table);
  Model buildModel() const;
  void addDictionary(const ModelOne& table, Model& model) const;
  double swapRateOf(const Model& model) const;

  Options options_;
  Texts sourceTexts_;
  Texts targetTexts_;
  Index pairCount_;
  Index pairsRead_ = 0;
  Sentences sources_;
  Sentences targets_;
  Bigrams bigrams_;
  std::optional<ModelOne> table_;
  int round_ = 0;
  // Built when it is asked for, and kept for the rest of the round.
  mutable std::optional<Model> latest_;
};

}  // namespace occam::translation
