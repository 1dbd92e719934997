#include "occam/vision/hog.h"

#include <algorithm>
#include <cmath>

#include "occam/algebra/short_rows.h"
#include "occam/base/error.h"
#include "occam/base/limits.h"
#include "occam/vision/floats.h"

namespace occam::vision {
namespace {

using Span = Eigen::Map<Eigen::ArrayXf>;

// No one edge may take more than this of a block.
constexpr float clip = 0.2F;
// A block of gradients much fainter than this is noise, and is not raised to full strength.
constexpr float faintGradient = 0.02F;

// atan2 in turns, from 0 to 1, by a polynomial that is good to a thousandth of a degree.
Floats directionOf(Floats dx, Floats dy) {
  const Floats across = dx < 0 ? -dx : dx;
  const Floats down = dy < 0 ? -dy : dy;
  const auto isSteep = down > across;
  const Floats t = (isSteep ? across : down) / ((isSteep ? down : across) + 1e-30F);
  const Floats s = t * t;
  Floats turns =
      t *
      (0.15913362F + s * (-0.05256880F + s * (0.02867033F + s * (-0.01354934F + s * 0.00331601F))));
  turns = isSteep ? 0.25F - turns : turns;
  turns = dx < 0 ? 0.5F - turns : turns;
  return dy < 0 ? 1 - turns : turns;
}

// A pixel's vote is shared between the cell `before` it and the next, which gets `share`.
struct Between {
  int before;
  float share;
};

// Cells are numbered from 1, so that the votes that fall off the edge have somewhere to go.
Between cellsAround(int pixel, int cellSize) {
  const float place = (float(pixel) + 0.5F) / float(cellSize) + 0.5F;
  return {int(place), place - float(int(place))};
}

// Each pixel votes for its gradient's direction, by its strength. The vote is shared between the
// nearest two directions and four cells, so that a slight turn or shift changes little.
Plane histogramsOf(const Plane& grey, const HogOptions& options) {
  const int bins = options.orientations;
  const int size = options.pixelsPerCell;
  Plane cells(grey.width / size, grey.height / size, bins);
  const int width = cells.width * size;
  std::vector<Between> columns(width);
  for (int x = 0; x < width; ++x) columns[x] = cellsAround(x, size);
  Plane gradients(width + 4, 2);
  float* dx = gradients.at(0, 0);
  float* dy = gradients.at(0, 1);
  Plane votes(cells.width + 2, 1, bins);
  const Index rowLength = Index(cells.width) * bins;
  for (int y = 0; y < cells.height * size; ++y) {
    const float* row = grey.at(0, y);
    const float* above = grey.at(0, std::max(y - 1, 0));
    const float* below = grey.at(0, std::min(y + 1, grey.height - 1));
    for (int x = 0; x < width; ++x) dy[x] = below[x] - above[x];
    for (int x = 1; x < width - 1; ++x) dx[x] = row[x + 1] - row[x - 1];
    dx[0] = row[1] - row[0];
    dx[width - 1] = row[std::min(width, grey.width - 1)] - row[width - 2];
    // In place: dx becomes the squared strength, and dy the direction in bins.
    for (int x = 0; x < width; x += 4) {
      const Floats across = load(dx + x);
      const Floats down = load(dy + x);
      Floats turns = directionOf(across, down);
      if (!options.isSigned) turns = 2 * (turns >= 0.5F ? turns - 0.5F : turns);
      store(dx + x, across * across + down * down);
      store(dy + x, turns * float(bins));
    }
    std::ranges::fill(votes.values, 0.0F);
    float* histograms = votes.at(0, 0);
    for (int x = 0; x < width; ++x) {
      const int bin = std::min(int(dy[x]), bins - 1);
      const int next = bin + 1 < bins ? bin + 1 : 0;
      const float strength = std::sqrt(dx[x]);
      const float toNext = strength * (dy[x] - float(bin));
      const float toBin = strength - toNext;
      const auto [before, share] = columns[x];
      float* cell = histograms + before * bins;
      cell[bin] += toBin - toBin * share;
      cell[next] += toNext - toNext * share;
      cell[bins + bin] += toBin * share;
      cell[bins + next] += toNext * share;
    }
    const auto [before, share] = cellsAround(y, size);
    const Span cast(votes.at(1, 0), rowLength);
    if (before > 0) Span(cells.at(0, before - 1), rowLength) += (1 - share) * cast;
    if (before < cells.height) Span(cells.at(0, before), rowLength) += share * cast;
  }
  return cells;
}

// Scales a block to unit length, clips it, and scales it back to the length that it had (L2-Hys).
// `block` is padded with zeros to whole registers.
void normalise(std::vector<float>& block, float faint) {
  float* const begin = block.data();
  const float* const end = begin + block.size();
  Floats squares{};
  for (const float* at = begin; at < end; at += 4) squares += load(at) * load(at);
  const float energy = sumOf(squares);
  if (energy == 0) return;
  const Floats ceiling = splat(clip * std::sqrt(energy + faint * faint));
  squares = Floats{};
  for (float* at = begin; at < end; at += 4) {
    const Floats clipped = load(at) < ceiling ? load(at) : ceiling;
    store(at, clipped);
    squares += clipped * clipped;
  }
  const float factor = std::sqrt(energy / (energy + faint * faint) / sumOf(squares));
  for (float* at = begin; at < end; at += 4) store(at, load(at) * factor);
}

// Calls use(x, y, values) for each row of cells of each normalised block.
void forEachBlockRow(const Plane& cells, const HogOptions& options, auto&& use) {
  const int side = options.cellsPerBlock;
  const int length = side * cells.depth;
  const float faint = faintGradient * float(options.pixelsPerCell * options.pixelsPerCell * side);
  std::vector<float> block(padded(length * side));
  for (int y = 0; y + side <= cells.height; ++y) {
    for (int x = 0; x + side <= cells.width; ++x) {
      for (int k = 0; k < side; ++k) copyRow(cells.at(x, y + k), length, &block[k * length]);
      normalise(block, faint);
      for (int k = 0; k < side; ++k) use(x, y + k, Span(&block[k * length], length));
    }
  }
}

}  // namespace

Vector hog(const Image& image, const HogOptions& options) {
  const Plane grey = greyOf(image);
  const int side = options.cellsPerBlock;
  const int least = side * options.pixelsPerCell;
  if (std::min(grey.width, grey.height) < least) {
    fail(ErrorCode::BadInput, "The picture is ", grey.width, " × ", grey.height,
         " pixels, but one block needs ", least,
         " each way. Lower pixelsPerCell or cellsPerBlock.");
  }
  const Plane cells = histogramsOf(grey, options);
  const int blocks = (cells.width - side + 1) * (cells.height - side + 1);
  requireRoomFor("The result", blocks, side * side * cells.depth);
  Vector features(Index(blocks) * side * side * cells.depth);
  double* next = features.data();
  forEachBlockRow(cells, options, [&](int, int, const Span& values) {
    next = std::copy_n(values.data(), values.size(), next);
  });
  return features;
}

Plane hogCells(const Plane& grey, const HogOptions& options) {
  const Plane cells = histogramsOf(grey, options);
  Plane means(cells.width, cells.height, cells.depth);
  const float share = 1 / float(options.cellsPerBlock * options.cellsPerBlock);
  forEachBlockRow(cells, options, [&](int x, int y, const Span& values) {
    Span(means.at(x, y), values.size()) += share * values;
  });
  return means;
}

}  // namespace occam::vision
