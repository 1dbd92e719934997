#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <string_view>

#include "occam/contract/registry.h"
#include "occam/simulate/generators.h"
#include "occam/simulate/sample.h"

// Invented worlds, each made to teach one thing.

namespace occam {
namespace {

// A third have two ordinary readings that do not go together. The rest have an extreme one.
Matrix makeEngineFaults(const SampleOptions& options) {
  Random random(options.randomState, 1);
  Matrix X(options.nSamples, 2);
  for (Index i = 0; i < X.rows(); ++i) {
    const double heat = random.uniform();
    const double vibration = random.uniform();
    const double side = i % 4 < 2 ? 1 : -1;
    const bool isSubtle = 3 * i < X.rows();
    X(i, 0) = side * (isSubtle ? 0.7 + 1.1 * heat : 3.5 + 0.9 * heat);
    X(i, 1) = side * (isSubtle ? -0.8 - 1.1 * vibration : 1.2 - 4.2 * vibration);
  }
  return X;
}

// Of the card's usual spend, the amount against that, and the distance from home: the mean and
// spread of each logarithm, in the standard deviations of honest payments.
struct PaymentKind {
  // Where its rows end, as a share of the last kind's.
  double end;
  std::array<double, 3> mean;
  std::array<double, 3> spread;
};

constexpr std::array<PaymentKind, 5> paymentKinds{{
    {300, {0, 0, 0}, {1, 1, 1}},           // Honest
    {304, {0, 1, 5}, {1, 1, 0.3}},         // Far from home
    {308, {-3.6, 4, 0}, {0.3, 0.5, 1}},    // On a little-used card
    {312, {-0.8, 5, 0}, {0.6, 0.5, 1}},    // Too large
    {315, {0.6, -5.8, 0}, {0.6, 0.5, 1}},  // Too small: a thief tries the card
}};

double toHundredths(double value) { return std::max(0.01, std::round(100 * value) / 100); }

ClassSample makePayments(const SampleOptions& options) {
  const int count = options.nSamples;
  ClassSample payments{Random(options.randomState).normal(count, 3), Integers(count)};
  for (int i = 0, k = 0; i < count; ++i) {
    while (i * paymentKinds.back().end >= count * paymentKinds[k].end) ++k;
    double* row = &payments.X(i, 0);
    const auto draw = [&](int j) {
      return paymentKinds[k].mean[j] + paymentKinds[k].spread[j] * row[j];
    };
    const double logUsual = 3.4 + 0.8 * draw(0);
    const std::array logs{logUsual + 0.35 * draw(1), logUsual, 1.6 + 0.8 * draw(2)};
    for (int j = 0; j < 3; ++j) row[j] = toHundredths(std::exp(logs[j]));
    payments.y[i] = k;
  }
  return payments;
}

struct BoardOptions : SampleOptions {
  double labelNoise = 0;
  bool inStrip = false;

  void declare(OptionList& option) {
    SampleOptions::declare(option);
    option("labelNoise", labelNoise, atLeast(0).atMost(0.5), "The share of labels flipped.");
    option("inStrip", inStrip, "Flip only in a strip at the left, where a label is a coin's toss.");
  }
};

ClassSample makeChequerboard(const BoardOptions& options) {
  Random random(options.randomState, 1);
  ClassSample board{Matrix(options.nSamples, 2), Integers(options.nSamples)};
  for (Index i = 0; i < options.nSamples; ++i) {
    const double across = board.X(i, 0) = random.uniform();
    const double up = board.X(i, 1) = random.uniform();
    const double chanceInStrip = across < 2 * options.labelNoise ? 0.5 : 0;
    const bool isFlipped =
        random.uniform() < (options.inStrip ? chanceInStrip : options.labelNoise);
    board.y[i] = (int(4 * across) + int(3 * up) + int{isFlipped}) % 2;
  }
  return board;
}

Texts makeStrands(const SampleOptions& options) {
  constexpr std::string_view motif = "TATAAT";
  constexpr int flank = 6;
  Random random(options.randomState, 1);
  Texts strands;
  for (int i = 0; i < options.nSamples; ++i) {
    const int place = random.below(flank + 1);
    std::string strand;
    for (int k = 0; k < flank; ++k) strand += "ACGT"[random.below(4)];
    strand.insert(place, motif.data(), motif.size());

    // Each letter draws a lot, and goes after the letters with lower ones.
    std::array<double, flank + motif.size()> lots{};
    for (double& lot : lots) lot = random.uniform();
    std::string shuffled = strand;
    for (size_t k = 0; k < lots.size(); ++k) {
      shuffled[std::ranges::count_if(lots, [&](double lot) { return lot < lots[k]; })] = strand[k];
    }
    strands.add(shuffled);
    strands.add(strand);
  }
  return strands;
}

}  // namespace

void registerScenarios(Registry& registry) {
  registry.function("makeEngineFaults", &makeEngineFaults, {"options"},
                    "Anomalies for a correlated cloud from `makeCloud`.");
  registry.function("makePayments", &makePayments, {"options"},
                    "Amount, usual spend and distance from home. Class 0 is honest, and 1 to 4 are "
                    "kinds of fraud.");
  registry.function("makeChequerboard", &makeChequerboard, {"options"},
                    "Points on a board of 4 × 3 squares, in [0, 1).");
  registry.function("makeStrands", &makeStrands, {"options"},
                    "Pairs of DNA strands. The second holds TATAAT, and the first is its shuffle.");
}

}  // namespace occam
