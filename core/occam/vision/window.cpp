#include "occam/vision/window.h"

#include <algorithm>
#include <cmath>

#include "occam/algebra/short_rows.h"
#include "occam/vision/floats.h"
#include "occam/vision/hog.h"

namespace occam::vision {
namespace {

// Signed, since a light thing on a dark ground is seldom the same as a dark one on a light ground.
constexpr HogOptions edges{.orientations = 12, .pixelsPerCell = Window::cellSize, .isSigned = true};

// Windows that are scored together, so that each weight is loaded once for them all.
constexpr int batch = 4;

// The pixels as they are, regrouped by cell so that the same scan serves.
Plane pixelCells(const Plane& grey) {
  constexpr int size = Window::cellSize;
  Plane cells(grey.width / size, grey.height / size, size * size);
  for (int y = 0; y < grey.height; ++y) {
    for (int x = 0; x < cells.width; ++x) {
      copyRow(grey.at(x * size, y), size, cells.at(x, y / size) + y % size * size);
    }
  }
  return cells;
}

std::array<Floats, batch> dotBatch(const Plane& cells, int x, int y, const Plane& weights) {
  std::array<Floats, batch> sums{};
  const int depth = cells.depth;
  for (int row = 0; row < weights.height; ++row) {
    const float* feature = cells.at(x, y + row);
    const float* const end = weights.at(0, row + 1);
    for (const float* weight = weights.at(0, row); weight < end; weight += 4, feature += 4) {
      const Floats w = load(weight);
      sums[0] += w * load(feature);
      sums[1] += w * load(feature + depth);
      sums[2] += w * load(feature + 2 * depth);
      sums[3] += w * load(feature + 3 * depth);
    }
  }
  return sums;
}

}  // namespace

Window Window::shapedFor(FeatureKind kind, double aspect) {
  const auto cellsFor = [](double stretch) {
    return 2 + int(std::clamp(std::round(6 * std::sqrt(stretch)), 2.0, 18.0));
  };
  return {kind, cellsFor(aspect), cellsFor(1 / aspect)};
}

int Window::depth() const {
  return kind == FeatureKind::Hog ? edges.orientations : cellSize * cellSize;
}

Place Window::around(const Rect& box) const {
  return {box.x + box.width / 2, box.y + box.height / 2,
          std::max(box.width / innerWidth(), box.height / innerHeight())};
}

// The cells under `across` × `down` windows. They begin at (1, 1): the ring outside is there only
// so that the outermost have neighbours to be normalised by.
Plane Window::cellsFrom(const Pyramid& picture, const Place& first, int across, int down) const {
  const Rect whole = first.box((cols + 2) * cellSize, (rows + 2) * cellSize);
  const Plane grey = picture.view(whole.x, whole.y, first.scale, (across + cols + 1) * cellSize,
                                  (down + rows + 1) * cellSize);
  return kind == FeatureKind::Hog ? hogCells(grey, edges) : pixelCells(grey);
}

void Window::describe(const Pyramid& picture, const Place& place, double* features) const {
  const Plane cells = cellsFrom(picture, place, 1, 1);
  for (int y = 1; y <= rows; ++y) features = std::copy_n(cells.at(1, y), cols * depth(), features);
}

Plane Window::slide(const Pyramid& picture, double scale, const Matrix& weights,
                    const Vector& intercepts) const {
  const auto stops = [=](int length, int inner) {
    return 1 + std::max(0, int(std::ceil((length / scale - inner) / cellSize)));
  };
  Plane scores(stops(picture.width(), innerWidth()), stops(picture.height(), innerHeight()),
               int(weights.rows()));
  const Plane cells =
      cellsFrom(picture, placeAt(0, 0, scale), int(padded(scores.width)), scores.height);
  Plane filter(cols, rows, depth());
  for (int k = 0; k < scores.depth; ++k) {
    std::copy_n(&weights(k, 0), featureCount(), filter.at(0, 0));
    for (int y = 0; y < scores.height; ++y) {
      for (int x = 0; x < scores.width; x += batch) {
        const auto sums = dotBatch(cells, x + 1, y + 1, filter);
        for (int j = 0; j < batch && x + j < scores.width; ++j) {
          scores.at(x + j, y)[k] = sumOf(sums[j]) + float(intercepts[k]);
        }
      }
    }
  }
  return scores;
}

}  // namespace occam::vision
