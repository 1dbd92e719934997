#include "occam/anomaly/threshold.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <queue>

#include "occam/metrics/classification.h"
#include "occam/metrics/ranking.h"

namespace occam {
namespace {

int findAnomalyClass(const Classes& classes) {
  const bool areFlags = std::holds_alternative<bool>(classes[0]);
  const Classes allowed = areFlags ? Classes{false, true} : Classes{0.0, 1.0};
  for (const Label& label : classes) {
    if (findLabel(allowed, label) >= 0) continue;
    fail(ErrorCode::BadInput, "yval has ", quote(label),
         ". Mark anomalies with 1 and the rest with 0, or else with true and false.");
  }
  const int anomaly = findPositive(classes);
  if (anomaly >= 0) return anomaly;
  fail(ErrorCode::BadInput, "yval marks no anomaly. At least one is needed to measure F1.");
}

// Any value above `flagged`, up to `spared`, makes the same cut. Halfway between their logs would
// let one wild anomaly drag it far out, so take the geometric mean of their depths below the peak.
double between(double flagged, double spared, double logPeak) {
  const double depth = std::sqrt(logPeak - flagged) * std::sqrt(logPeak - spared);
  return logPeak - depth > flagged ? std::min(logPeak - depth, spared) : spared;
}

}  // namespace

ThresholdChoice bestThreshold(const Vector& logDensities, const Labels& labels, double logPeak) {
  requireLabelForEach(logDensities.size(), labels);
  const auto cuts = cutsOf(-logDensities, labels.codes, findAnomalyClass(labels.classes));
  const double anomalies = cuts.back().truePositives;
  const auto f1Of = [=](const Cut& cut) {
    return 2 * cut.truePositives / (cut.truePositives + cut.falsePositives + anomalies);
  };
  const auto best = std::ranges::max_element(cuts, {}, f1Of);
  const double flagged = -best->threshold;
  const double logEpsilon = best + 1 == cuts.end()
                                ? std::nextafter(flagged, std::numeric_limits<double>::infinity())
                                : between(flagged, -best[1].threshold, logPeak);
  return {logEpsilon, f1Of(*best)};
}

double thresholdFlagging(double share, const Vector& logDensities) {
  const auto flagged = static_cast<size_t>(share * logDensities.size() + 1e-9);
  std::priority_queue<double> lowest;
  for (const double value : logDensities) {
    if (lowest.size() > flagged) {
      if (value >= lowest.top()) continue;
      lowest.pop();
    }
    lowest.push(value);
  }
  return lowest.top();
}

}  // namespace occam
