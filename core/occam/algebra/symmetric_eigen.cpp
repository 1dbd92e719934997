#include "occam/algebra/symmetric_eigen.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "occam/algebra/descending_order.h"
#include "occam/algebra/lanes.h"

namespace occam {
namespace {

constexpr double workPerAdvance = 2e7;
constexpr double workPerRotation = 40;
// Wilkinson's shift always converges, in about two sweeps for each value.
constexpr Index maxSweepsPerValue = 60;
// Beside a largest entry of 1. Dropping what is smaller keeps every square clear of underflow.
constexpr double vanishing = 1e-50;

// One pass over a row of the upper triangle, from its diagonal, does two jobs: row -= v₀ w + w₀ v
// ends one reflection, and product += row × u, along with its mirror image, begins the next.
void updateAndMultiply(double* row, const double* v, const double* w, const double* u,
                       double* product, Index length) {
  const double v0 = v[0];
  const double w0 = w[0];
  const double u0 = u[0];
  row[0] -= 2 * v0 * w0;
  DoublePair dot = {row[0] * u0, 0};
  Index j = 1;
  for (; j + 1 < length; j += 2) {
    const DoublePair entries = load(row + j) - (v0 * load(w + j) + w0 * load(v + j));
    store(row + j, entries);
    dot += entries * load(u + j);
    store(product + j, load(product + j) + u0 * entries);
  }
  if (j < length) {
    row[j] -= v0 * w[j] + w0 * v[j];
    dot[0] += row[j] * u[j];
    product[j] += u0 * row[j];
  }
  product[0] += dot[0] + dot[1];
}

// Replaces x by the unit normal of the mirror that maps it to (r, 0, 0, …), and returns r.
double makeMirror(Eigen::Map<Vector> x) {
  const double first = x[0];
  const double rest = x.tail(x.size() - 1).squaredNorm();
  if (rest <= vanishing * vanishing) {
    x.setZero();
    return first;
  }
  const double image = -std::copysign(std::sqrt(first * first + rest), first);
  x[0] -= image;
  x /= std::sqrt(x[0] * x[0] + rest);
  return image;
}

}  // namespace

SymmetricEigensolver::SymmetricEigensolver(const Matrix& symmetric)
    : work_(symmetric.rows(), symmetric.rows()),
      // With the large entries first, columns of very different scale keep their digits.
      pivots_(descendingOrder(symmetric.diagonal().cwiseAbs())),
      owed_(Vector::Zero(size())),
      diagonal_(size()),
      offDiagonal_(Vector::Zero(size())),
      lastUnsettled_(size() - 1) {
  const double largest = size() > 0 ? symmetric.cwiseAbs().maxCoeff() : 0;
  if (std::isnormal(largest)) scale_ = std::ldexp(1, std::ilogb(largest));
  for (Index i = 0; i < size(); ++i) {
    for (Index j = i; j < size(); ++j) work_(i, j) = symmetric(pivots_[i], pivots_[j]) / scale_;
  }
}

bool SymmetricEigensolver::advance() {
  for (double work = 0; work < workPerAdvance;) {
    if (reflected_ < size()) {
      const double remaining = size() - reflected_;
      work += remaining * remaining / 2;
      reflectNextRow();
    } else if (lastUnsettled_ > 0 && std::ssize(sweeps_) < maxSweepsPerValue * size()) {
      work += workPerRotation * sweepLastBlock();
    } else {
      ranking_ = descendingOrder(diagonal_);
      values_ = scale_ * diagonal_(ranking_);
      return true;
    }
  }
  return false;
}

void SymmetricEigensolver::reflectNextRow() {
  const Index k = reflected_++;
  const Index n = size();
  // Nothing is owed at first, so any finite numbers will do as the normal.
  const double* v = k > 0 ? &work_(k - 1, 0) : owed_.data();
  const double* w = owed_.data();
  double* u = &work_(k, 0);
  for (Index j = k; j < n; ++j) u[j] -= v[k] * w[j] + w[k] * v[j];
  diagonal_[k] = u[k];
  if (k + 1 == n) return;

  Eigen::Map<Vector> normal(u + k + 1, n - k - 1);
  offDiagonal_[k] = makeMirror(normal);
  Vector product = Vector::Zero(n);
  for (Index i = k + 1; i < n; ++i) {
    updateAndMultiply(&work_(i, i), v + i, w + i, u + i, &product[i], n - i);
  }
  const auto image = product.tail(normal.size());
  owed_.tail(normal.size()) = 2 * (image - image.dot(normal) * normal);
}

bool SymmetricEigensolver::isNegligible(Index link) const {
  const double neighbours = std::sqrt(std::abs(diagonal_[link] * diagonal_[link + 1]));
  return !(std::abs(offDiagonal_[link]) >
           std::numeric_limits<double>::epsilon() * neighbours + vanishing);
}

// One implicit QR step on the last block that is not yet diagonal. Returns its rotation count.
Index SymmetricEigensolver::sweepLastBlock() {
  Vector& d = diagonal_;
  Vector& e = offDiagonal_;
  const Index last = lastUnsettled_;
  Index first = last;
  while (first > 0 && !isNegligible(first - 1)) --first;
  if (first > 0) e[first - 1] = 0;
  if (first == last) {
    --lastUnsettled_;
    return 0;
  }

  const double halfGap = (d[last - 1] - d[last]) / 2;
  const double coupling = e[last - 1] * e[last - 1];
  const double root = std::copysign(std::sqrt(halfGap * halfGap + coupling), halfGap);
  const double shift = d[last] - coupling / (halfGap + root);

  std::vector<Rotation> rotations(last - first);
  double kept = d[first] - shift;
  double bulge = e[first];
  for (Index k = first; k < last; ++k) {
    const double length = std::sqrt(kept * kept + bulge * bulge);
    const bool canTurn = length > vanishing * vanishing * vanishing;
    const double c = canTurn ? kept / length : 1;
    const double s = canTurn ? bulge / length : 0;
    rotations[k - first] = {c, s};
    if (k > first) e[k - 1] = length;
    const double mixed = s * (d[k + 1] - d[k]) + 2 * c * e[k];
    const double upper = c * c * d[k] + s * (s * d[k + 1] + 2 * c * e[k]);
    d[k + 1] = c * c * d[k + 1] + s * (s * d[k] - 2 * c * e[k]);
    d[k] = upper;
    kept = e[k] = c * mixed - e[k];
    if (k + 1 == last) break;
    bulge = s * e[k + 1];
    e[k + 1] *= c;
  }
  sweeps_.push_back({first, std::move(rotations)});
  return last - first;
}

void SymmetricEigensolver::undoRotations(Bundle& bundle) const {
  using Row = Eigen::Matrix<double, 1, vectorsAtOnce>;
  for (auto sweep = sweeps_.rbegin(); sweep != sweeps_.rend(); ++sweep) {
    Index k = sweep->first + std::ssize(sweep->rotations);
    Row lower = bundle.row(k);
    for (; k > sweep->first; --k) {
      const auto [c, s] = sweep->rotations[k - 1 - sweep->first];
      const Row upper = bundle.row(k - 1);
      bundle.row(k) = s * upper + c * lower;
      lower = c * upper - s * lower;
    }
    bundle.row(k) = lower;
  }
}

void SymmetricEigensolver::undoReflections(Bundle& bundle) const {
  using Row = Eigen::Matrix<double, 1, vectorsAtOnce>;
  const Index n = size();
  for (Index k = n - 2; k >= 0; --k) {
    const double* normal = &work_(k, 0);
    Row along = Row::Zero();
    for (Index i = k + 1; i < n; ++i) along += normal[i] * bundle.row(i);
    along *= 2;
    for (Index i = k + 1; i < n; ++i) bundle.row(i) -= normal[i] * along;
  }
}

Matrix SymmetricEigensolver::vectors(Index first, Index count) const {
  Matrix result(count, size());
  for (Index done = 0; done < count; done += vectorsAtOnce) {
    const Index width = std::min(Index{vectorsAtOnce}, count - done);
    Bundle bundle = Bundle::Zero(size(), vectorsAtOnce);
    for (Index k = 0; k < width; ++k) bundle(ranking_[first + done + k], k) = 1;
    undoRotations(bundle);
    undoReflections(bundle);
    for (Index k = 0; k < width; ++k) {
      for (Index i = 0; i < size(); ++i) result(done + k, pivots_[i]) = bundle(i, k);
    }
  }
  return result;
}

}  // namespace occam
