#include "occam/translate/translate.h"

#include "occam/contract/registry.h"
#include "occam/translate/aligner_trainer.h"
#include "occam/translate/chrf.h"

namespace occam {
namespace translation {

void AlignerOptions::declare(OptionList& option) {
  option("maxIter", maxIter, atLeast(1).atMost(1000), "The rounds of EM.");
  option("diagonal", diagonal, atLeast(0).atMost(strongestDiagonal),
         "How strongly a word prefers a source at its own place in the sentence. 0 is plain "
         "Model 1, and 'auto' learns it.");
}

void TranslateOptions::declare(OptionList& option) {
  option("fluency", fluency, atLeast(0).atMost(10),
         "The weight of the language model. 0 looks up each word by itself.");
}

void Translation::declare(FieldList& field) {
  field("word", word, "In the target language.");
  field("probability", probability, "t(this word | the source word).");
}

void Links::declare(FieldList& field) {
  field("sourceWords", sourceWords, "The source's words and punctuation, in lower case.");
  field("targetWords", targetWords, "Those of the target.");
  field("links", links, "For each target word, the index of its source word, or -1 for none.");
}

void Alignment::declare(FieldList& field) {
  Links::declare(field);
  field("probabilities", probabilities,
        "A row for each target word: the chance of each source word, and lastly of none.");
  field("placeTerms", placeTerms, "The same, judged by places alone.");
  field("wordTerms", wordTerms, "t(target word | source word) for each.");
}

void Decoding::declare(FieldList& field) {
  Links::declare(field);
  field("wordTerms", wordTerms, "t(each word | its source word), or 0 if it was copied.");
  field("fits", fits, "log(P(each word | the word before) / P(the word)).");
}

void WordAligner::declare(FieldList& field) {
  field("diagonal", diagonal, "The preference for the diagonal, as given or learned.");
  field("nIter", nIter, "The rounds of EM done.");
  field.internal("sourceVocabulary", sourceVocabulary);
  field.internal("targetVocabulary", targetVocabulary);
  field.internal("dictionary", dictionary);
  field.internal("fertility", fertility);
  field.internal("joins", joins);
  field.internal("bigrams", bigrams.counts);
  field.internal("swapRate", swapRate);
}

}  // namespace translation

void registerTranslation(Registry& registry) {
  using namespace translation;
  registry.function("chrfScore", &chrfScore, {"references", "translations"},
                    "From 0 to 1, how many runs of characters translations share with references.");
  registry
      .algorithm<AlignerTrainer, Texts, Texts>(
          "WordAligner", Role::Translator, {"sources", "targets"},
          "Learns a dictionary from translated sentences, by IBM Model 1, and translates with it.")
      .query("translateWord", &WordAligner::translateWord, {"word"},
             "A word's likeliest translations, best first. An unknown word has none.")
      .query("align", &WordAligner::align, {"source", "target"},
             "Which word of a sentence each word of its translation comes from.")
      .query("translate", &WordAligner::translate, {"text", "options"},
             "Translates a sentence, or each of several. Unknown words are copied.")
      .query("explain", &WordAligner::explain, {"source", "options"},
             "The words that translate chooses, and where each comes from.")
      .query("score", &WordAligner::score, {"sources", "targets"},
             "The chrF of the translations of the sources.");
}

}  // namespace occam
