#include "occam/neighbors/neighbor_search.h"

#include <algorithm>

#include "occam/neighbors/shadows.h"

namespace occam {
namespace {

// With more columns, a tree rules out too little to beat a sketch. Manhattan distance has no
// sketch.
bool suitsTree(Index columns, Distance metric) {
  return columns < (metric == Distance::Manhattan ? manyColumns : 16);
}

// Calls visit(i) for each value up to the list's last distance, and for a few beside it. Nearly
// all are far beyond, and are passed over eight at a time.
void forEachWithin(const Shortlist& list, const double* values, int count, auto&& visit) {
  for (int first = 0; first < count; first += 8) {
    if (first + 8 <= count) {
      const double* at = values + first;
      const DoublePair least =
          smaller(smaller(load(at), load(at + 2)), smaller(load(at + 4), load(at + 6)));
      if (!inEither(least <= list.last().distance)) continue;
    }
    for (int i = first; i < std::min(first + 8, count); ++i) visit(i);
  }
}

}  // namespace

NeighborSearch::NeighborSearch(std::shared_ptr<const Matrix> examples, Distance metric)
    : metric_(metric), points_(std::move(examples)) {
  if (metric == Distance::Cosine) points_ = std::make_shared<Matrix>(directionsOf(*points_, 0));
  requireMeasurable(*points_);
  if (suitsTree(points_->cols(), metric)) {
    tree_.emplace(*points_);
  } else if (metric != Distance::Manhattan) {
    sketch_ = Sketch(*points_, leanFrameFor(*points_));
  }
}

void NeighborSearch::find(const Matrix& queries, Index k, const Receiver& receive) const {
  const bool isCosine = metric_ == Distance::Cosine;
  const Matrix directions = isCosine ? directionsOf(queries, 1) : Matrix();
  const Matrix& points = isCosine ? directions : queries;
  requireSquarable(points);
  if (metric_ == Distance::Manhattan) {
    if (tree_) return searchTree<Absolute>(*tree_, points, k, receive);
    return measureAllManhattan(points, k, receive);
  }
  std::vector<Neighbor> found(k);
  const Receiver receiveSquared = [&](Index query, std::span<const Neighbor> neighbors) {
    for (Index n = 0; n < k; ++n) {
      const auto [squared, index] = neighbors[n];
      found[n] = {isCosine ? squared / 2 : std::sqrt(squared), index};
    }
    receive(query, found);
  };
  if (tree_) return searchTree<Squared>(*tree_, points, k, receiveSquared);
  const auto shadows = Shadows::ifWorthwhile(*points_, sketch_, points, k);
  if (!shadows) return screenThenMeasure(points, k, receiveSquared);
  for (Index q = 0; q < points.rows();) {
    const Matrix block = points.middleRows(q, std::min(Shadows::blockSize, points.rows() - q));
    for (const Shortlist& list : shadows->search(block, k)) receiveSquared(q++, list.neighbors());
  }
}

template <class Term>
void NeighborSearch::searchTree(const KdTree& tree, const Matrix& queries, Index k,
                                const Receiver& receive) const {
  Shortlist shortlist(k);
  for (Index q = 0; q < queries.rows(); ++q) {
    const double* query = rowOf(queries, q);
    if (q > 0) {
      // The last query's neighbours bound the search, and tightly if the queries form a grid.
      double reach = 0;
      for (const Neighbor& last : shortlist.neighbors()) {
        reach = std::max(reach, sumOver<Term>(rowOf(*points_, last.index), query, queries.cols()));
      }
      shortlist.clear(reach);
    }
    tree.search<Term>(query, shortlist);
    receive(q, shortlist.neighbors());
  }
}

void NeighborSearch::screenThenMeasure(const Matrix& queries, Index k,
                                       const Receiver& receive) const {
  const int count = static_cast<int>(points_->rows());
  // Wide examples are worth reading once for many queries. With narrow ones, the bounds are the
  // bulk.
  const Index blockSize =
      std::clamp<Index>(std::min<Index>(1'300'000 / count, queries.cols() / 8 * 2), 2, 128);
  const Sketch sketch(queries, sketch_.frame());
  const std::vector<int> rows = allRows(queries.rows());
  Shortlist promising(k);
  Shortlist shortlist(k);
  for (Index first = 0; first < queries.rows(); first += blockSize) {
    const auto block = std::span(rows).subspan(first, std::min(blockSize, queries.rows() - first));
    const Matrix bounds = sketch.lowerBounds(block, sketch_);
    for (const int q : block) {
      const double* lower = rowOf(bounds, q - first);
      // The most promising examples are measured first, since they rule out nearly all the others.
      promising.clear();
      forEachWithin(promising, lower, count, [&](int i) { promising.offer({lower[i], i}); });
      shortlist.clear();
      for (const Neighbor& hope : promising.neighbors()) {
        shortlist.offer({squaredDistance(*points_, hope.index, queries, q), hope.index});
      }
      forEachWithin(shortlist, lower, count, [&](int i) {
        if (lower[i] > shortlist.last().distance || !(promising.last() < Neighbor{lower[i], i}))
          return;
        shortlist.offer({squaredDistance(*points_, i, queries, q), i});
      });
      receive(q, shortlist.neighbors());
    }
  }
}

void NeighborSearch::measureAllManhattan(const Matrix& queries, Index k,
                                         const Receiver& receive) const {
  // Each example is read from memory once for a whole block of queries.
  constexpr Index blockSize = 16;
  for (Index first = 0; first < queries.rows(); first += blockSize) {
    std::vector<Shortlist> shortlists(std::min(blockSize, queries.rows() - first), Shortlist(k));
    for (int i = 0; i < points_->rows(); ++i) {
      for (Index q = first; Shortlist& shortlist : shortlists) {
        const double* query = rowOf(queries, q++);
        shortlist.offer({sumOver<Absolute>(rowOf(*points_, i), query, queries.cols()), i});
      }
    }
    for (Index q = first; const Shortlist& found : shortlists) receive(q++, found.neighbors());
  }
}

}  // namespace occam
