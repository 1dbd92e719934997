#include "occam/kmeans/silhouette.h"

#include <algorithm>
#include <limits>

#include "occam/contract/registry.h"
#include "occam/distance/tiles.h"

namespace occam {
namespace {

struct SilhouetteOptions {
  Distance metric = Distance::Euclidean;

  void declare(OptionList& option) { option("metric", metric, "How distance is measured."); }
};

// For each of `count` rows from `first`, its total distance to the members of each cluster.
Matrix distanceTotals(const Matrix& X, Index first, Index count, const Tiles& tiles,
                      const Labels& labels, Distance metric) {
  Matrix totals = Matrix::Zero(count, labels.classCount());
  Eigen::Array<double, Tiles::width, 1> distances;
  for (Index tile = 0; tile < tiles.tileCount(); ++tile) {
    const Index start = tile * Tiles::width;
    const Index width = std::min(Tiles::width, tiles.size() - start);
    for (Index i = 0; i < count; ++i) {
      if (metric == Distance::Manhattan) {
        tiles.measure<Absolute>(rowOf(X, first + i), tile, distances.data());
      } else {
        tiles.measure<Squared>(rowOf(X, first + i), tile, distances.data());
      }
      if (metric == Distance::Euclidean) distances = distances.sqrt();
      for (Index p = 0; p < width; ++p) totals(i, labels.codes[start + p]) += distances[p];
    }
  }
  return totals;
}

// (b − a) / max(a, b), from the mean distances to its own cluster (a) and to the next nearest (b).
double silhouetteOf(const double* totals, const Vector& sizes, int own) {
  if (sizes[own] == 1) return 0;
  const double a = totals[own] / (sizes[own] - 1);
  double b = std::numeric_limits<double>::infinity();
  for (Index c = 0; c < sizes.size(); ++c) {
    if (c != own) b = std::min(b, totals[c] / sizes[c]);
  }
  return a == b ? 0 : (b - a) / std::max(a, b);
}

Vector silhouetteSamples(Matrix X, const Labels& labels, SilhouetteOptions options) {
  requireLabelForEach(X.rows(), labels);
  if (labels.classCount() < 2 || labels.classCount() >= X.rows()) {
    fail(ErrorCode::BadInput, "There are ", labels.classCount(), " clusters among ", X.rows(),
         " examples. A silhouette needs at least 2 clusters, and fewer clusters than examples.");
  }
  if (options.metric == Distance::Cosine) X = directionsOf(X, 0);
  requireMeasurable(X);
  Vector sizes = Vector::Zero(labels.classCount());
  for (const int code : labels.codes) sizes[code] += 1;

  constexpr Index blockSize = 32;
  const Tiles tiles(X);
  Vector silhouettes(X.rows());
  for (Index first = 0; first < X.rows(); first += blockSize) {
    const Index count = std::min(blockSize, X.rows() - first);
    const Matrix totals = distanceTotals(X, first, count, tiles, labels, options.metric);
    for (Index i = 0; i < count; ++i) {
      silhouettes[first + i] = silhouetteOf(rowOf(totals, i), sizes, labels.codes[first + i]);
    }
  }
  return silhouettes;
}

double silhouetteScore(Matrix X, const Labels& labels, SilhouetteOptions options) {
  return silhouetteSamples(std::move(X), labels, options).mean();
}

}  // namespace

void registerSilhouette(Registry& registry) {
  registry.function(
      "silhouetteSamples", &silhouetteSamples, {"X", "labels", "options"},
      "From −1 to 1: how much nearer each example is to its cluster than to the next.");
  registry.function("silhouetteScore", &silhouetteScore, {"X", "labels", "options"},
                    "The mean silhouette. Near 1, the clusters are tight and far apart.");
}

}  // namespace occam
