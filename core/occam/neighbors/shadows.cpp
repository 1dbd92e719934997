#include "occam/neighbors/shadows.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "occam/algebra/orthonormalize.h"
#include "occam/algebra/product.h"
#include "occam/base/random.h"
#include "occam/distance/tiles.h"

namespace occam {
namespace {

constexpr Index sampleSize = 512;
constexpr Index mostAxes = 128;
// A pair that the shadows let through costs more than twice one that is screened in tiles.
constexpr double mostLetThrough = 0.2;

// Whether the cosines between rows of one length vary little more than those of random directions
// do, whose mean departure is 0.8 / √columns. What they all have in common is only the frame's
// offset.
[[clang::minsize]] bool areLikeNoise(const Matrix& products, const Matrix& rows) {
  const std::span all(products.data(), products.size());
  const double mean = std::accumulate(all.begin(), all.end(), 0.0) / double(all.size());
  double departure = 0;
  for (const double product : all) departure += std::abs(product - mean) / double(all.size());
  return departure * std::sqrt(rows.cols()) < rows.squaredNorm() / double(rows.rows());
}

// One round of the power method, from some of the examples. Rough axes cost only speed.
std::optional<Sketch> leadingAxes(const Sketch& examples, Index count) {
  const Matrix sample = examples.sampleDirections(sampleSize);
  const Matrix weights = Sketch(sample).dotProducts(Sketch(examples.sampleDirections(count)));
  if (areLikeNoise(weights, sample)) return std::nullopt;
  Matrix axes = Matrix::Zero(count, sample.cols());
  addProduct(Strided<double>{weights.data(), sampleSize, count, count}.transposed(), sample.data(),
             axes.data(), axes.cols());
  orthonormalizeRows(axes);
  return Sketch(axes);
}

Matrix randomRows(const Matrix& X, Index count) {
  Random random(static_cast<Seed>(count));
  Matrix rows(count, X.cols());
  for (Index i = 0; i < count; ++i) {
    std::copy_n(rowOf(X, random.below(X.rows())), X.cols(), &rows(i, 0));
  }
  return rows;
}

// Of the pairs, how many have shadows that are nearer than the query's nearest example.
double shareLetThrough(const Sketch& queries, const Sketch& examples, const Sketch& axes) {
  const std::vector<int> rows = allRows(queries.rows());
  const Matrix fine = queries.lowerBounds(rows, examples);
  const Matrix rough = queries.shadowOn(axes).lowerBounds(rows, examples.shadowOn(axes));
  double count = 0;
  for (const int q : rows) {
    const double nearest = *std::min_element(rowOf(fine, q), rowOf(fine, q + 1));
    for (Index i = 0; i < rough.cols(); ++i) count += rough(q, i) <= nearest;
  }
  return count / double(rough.size());
}

// Lists the queries whose bound is within their reach. Most are far beyond.
void listWithin(const double* bounds, const Vector& reaches, std::vector<Index>& queries) {
  queries.resize(reaches.size());
  const double* reach = reaches.data();
  Index* next = queries.data();
  for (Index q = 0; q < reaches.size(); q += 4) {
    if (!inEither((load(bounds + q) <= load(reach + q)) |
                  (load(bounds + q + 2) <= load(reach + q + 2)))) {
      continue;
    }
    // Writing always, and advancing sometimes, leaves no branch to mispredict.
    for (Index n = q; n < q + 4; ++n) {
      *next = n;
      next += bounds[n] <= reach[n];
    }
  }
  queries.resize(next - queries.data());
}

}  // namespace

Shadows::Shadows(const Matrix& examples, const Sketch& sketch, Sketch axes)
    : examples_(examples),
      sketch_(sketch),
      axes_(std::move(axes)),
      shadows_(sketch.shadowOn(axes_)),
      order_(Random(0).permutation(examples.rows())) {}

std::optional<Shadows> Shadows::ifWorthwhile(const Matrix& examples, const Sketch& sketch,
                                             const Matrix& queries, Index k) {
  const Index count = std::min(sketch.cols() / 64 * 8, mostAxes);
  if (count < 16 || queries.rows() < 4 * count || examples.rows() < 4 * sampleSize ||
      examples.rows() / 200 < k) {
    return std::nullopt;
  }
  std::optional<Sketch> axes = leadingAxes(sketch, count);
  if (!axes) return std::nullopt;
  const Sketch someQueries(randomRows(queries, 32), sketch.frame());
  const Sketch someExamples(randomRows(examples, sampleSize / 2), sketch.frame());
  if (shareLetThrough(someQueries, someExamples, *axes) > mostLetThrough) return std::nullopt;
  return Shadows(examples, sketch, std::move(*axes));
}

std::vector<Shortlist> Shadows::search(const Matrix& queries, Index k) const {
  constexpr Index examplesAtOnce = 16;
  const Sketch sketch(queries, sketch_.frame());
  const Sketch shadows = sketch.shadowOn(axes_);
  std::vector<Shortlist> shortlists(queries.rows(), Shortlist(k));
  // Finite, and so short of the infinities that follow each row of bounds.
  Vector reaches =
      Vector::Constant((queries.rows() + 3) / 4 * 4, std::numeric_limits<double>::max());
  std::vector<Index> near;
  for (Index first = 0; first < order_.size(); first += examplesAtOnce) {
    const std::span block(order_.data() + first, std::min(examplesAtOnce, order_.size() - first));
    const Matrix bounds = shadows_.lowerBounds(block, shadows);
    for (Index row = 0; const int i : block) {
      listWithin(rowOf(bounds, row++), reaches, near);
      for (size_t done = 0; done < near.size(); done += 4) {
        std::array<Index, 4> four{};
        const size_t count = std::min(four.size(), near.size() - done);
        std::copy_n(&near[done], count, four.begin());
        const auto lower = sketch_.fourLowerBounds(i, sketch, four);
        for (size_t n = 0; n < count; ++n) {
          const Index q = four[n];
          if (lower[n] > reaches[q]) continue;
          shortlists[q].offer({squaredDistance(examples_, i, queries, q), i});
          reaches[q] = std::min(reaches[q], shortlists[q].last().distance);
        }
      }
    }
  }
  return shortlists;
}

}  // namespace occam
