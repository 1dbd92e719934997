#pragma once

#include <string>
#include <vector>

#include "occam/contract/fields.h"

// A pull is in log-odds: positive towards spam, negative away from it.

namespace occam {

struct WordPull {
  std::string word;
  int count = 0;
  double pull = 0;

  void declare(FieldList& field) {
    field("word", word, "A word in lower case, or one symbol.");
    field("count", count, "How often the message has it.");
    field("pull", pull, "What it adds to the log-odds of spam. 0 for an unknown word.");
  }
};

struct CuePull {
  std::string cue;
  double pull = 0;

  void declare(FieldList& field) {
    field("cue", cue, "A side of how the message is written, such as its length.");
    field("pull", pull, "What it adds to the log-odds of spam.");
  }
};

struct Piece {
  std::string text;
  double pull = 0;

  void declare(FieldList& field) {
    field("text", text, "A word as it was written, or what lies between words.");
    field("pull", pull, "The word's pull, shared equally among its repeats.");
  }
};

struct Explanation {
  double probability = 0;
  double logOdds = 0;
  double bias = 0;
  std::vector<WordPull> words;
  std::vector<CuePull> cues;
  std::vector<Piece> pieces;

  void declare(FieldList& field) {
    field("probability", probability, "The probability of spam.");
    field("logOdds", logOdds, "The bias, plus the pulls of all words and cues.");
    field("bias", bias, "The log-odds of an empty message.");
    field("words", words, "The bag of words, strongest pull first.");
    field("cues", cues, "The pull of each kind of cue that the message has.");
    field("pieces", pieces, "The whole message in order, cut up for tinting.");
  }
};

struct TellingWord {
  std::string word;
  double weight = 0;
  int spamCount = 0;
  int hamCount = 0;

  void declare(FieldList& field) {
    field("word", word, "A word in lower case.");
    field("weight", weight, "Its weight in the model: positive for spam.");
    field("spamCount", spamCount, "How many spam messages had it.");
    field("hamCount", hamCount, "How many other messages had it.");
  }
};

struct TellingWords {
  std::vector<TellingWord> spam;
  std::vector<TellingWord> ham;

  void declare(FieldList& field) {
    field("spam", spam, "The words that point most to spam, strongest first.");
    field("ham", ham, "The words that point most away from it.");
  }
};

struct TellingOptions {
  int n = 10;

  void declare(OptionList& option) { option("n", n, atLeast(1), "The most words on each side."); }
};

}  // namespace occam
