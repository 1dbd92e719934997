#pragma once

#include "occam/base/random.h"
#include "occam/contract/codec.h"

// What the generators share.

namespace occam {

// Each kind of draw has a stream of its own, and is made whatever the amount of noise. So a
// change of noise moves the same points, and does not deal new ones.
struct Draws {
  explicit Draws(Seed seed) : place(seed, 0), noise(seed, 1), order(seed, 2), flip(seed, 3) {}

  Random place;
  Random noise;
  Random order;
  Random flip;
};

struct SampleOptions {
  int nSamples = 100;
  Seed randomState = 0;

  void declare(OptionList& option) {
    option("nSamples", nSamples, atLeast(1).atMost(1e7), "How many examples to make.");
    option("randomState", randomState, "The seed. The same seed gives the same examples.");
  }
};

struct NoisyOptions : SampleOptions {
  double noise = 0;

  void declare(OptionList& option) {
    SampleOptions::declare(option);
    option("noise", noise, atLeast(0), "The standard deviation of the Gaussian noise added.");
  }
};

struct TwoClassOptions : NoisyOptions {
  double labelNoise = 0;

  void declare(OptionList& option) {
    NoisyOptions::declare(option);
    option("labelNoise", labelNoise, atLeast(0).atMost(1),
           "The chance that each label is flipped.");
  }
};

struct ClassSample {
  Matrix X;
  Integers y;

  void declare(FieldList& field) {
    field("X", X, "The examples, one to a row.");
    field("y", y, "The class of each, from 0.");
  }
};

// Moves the points by `noise`, and flips labels by `labelNoise`.
void addNoise(ClassSample& sample, const TwoClassOptions& options, Draws& draws);

}  // namespace occam
