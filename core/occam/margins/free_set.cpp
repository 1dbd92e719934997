#include "occam/margins/free_set.h"

#include <algorithm>
#include <cmath>

#include "occam/algebra/cholesky.h"
#include "occam/distance/tiles.h"

namespace occam {
namespace {

using Member = FreeSet::Member;

double roomOf(const Member& member) {
  return std::min(member.upper - member.beta, member.beta - member.lower);
}

// The share of a move that can be made before a limit is met.
double shareAllowed(const Member& member, double move) {
  return move == 0 ? 1 : ((move > 0 ? member.upper : member.lower) - member.beta) / move;
}

void advance(Member& member, double move, double share) {
  const bool isBlocked = move != 0 && shareAllowed(member, move) <= share;
  const double limit = move > 0 ? member.upper : member.lower;
  member.beta =
      isBlocked ? limit : std::clamp(member.beta + share * move, member.lower, member.upper);
}

// The curvature when every member trades with the anchor. A kernel of low rank leaves directions
// with none; a slight ridge turns those into long moves, which end at a limit.
Cholesky factorCurvature(const Matrix& kernel, const std::vector<int>& movers, int anchor) {
  const Index count = std::ssize(movers);
  const double ridge = 1e-14 * static_cast<double>(count) * kernel.diagonal().maxCoeff();
  Matrix curvature(count, count);
  for (Index a = 0; a < count; ++a) {
    const int i = movers[a];
    for (Index b = 0; b <= a; ++b) {
      const int j = movers[b];
      curvature(a, b) =
          (kernel(i, j) - kernel(i, anchor)) - (kernel(anchor, j) - kernel(anchor, anchor));
    }
    curvature(a, a) += ridge;
  }
  return Cholesky(std::move(curvature));
}

// Climbs with one member, the anchor, taking up what the movers gain or lose, which keeps Σ β at 0.
// Drops the movers that meet a limit. True if it was cut short because the anchor met one.
bool climbAround(int anchor, std::vector<int>& movers, const Matrix& kernel,
                 std::vector<Member>& members) {
  Cholesky curvature = factorCurvature(kernel, movers, anchor);
  if (!curvature.succeeded()) return false;

  // A part of Newton's step shrinks every slope in the same proportion.
  Vector moves(movers.size());
  for (double remaining = 1; !movers.empty() && roomOf(members[anchor]) > 0;) {
    const Index count = std::ssize(movers);
    for (Index a = 0; a < count; ++a) {
      moves[a] = remaining * (members[movers[a]].gradient - members[anchor].gradient);
    }
    curvature.solveInPlace(moves.data());
    const double anchorMove = -moves.head(count).sum();
    if (!std::isfinite(anchorMove)) return false;
    double share = std::min(1.0, shareAllowed(members[anchor], anchorMove));
    for (Index a = 0; a < count; ++a) {
      share = std::min(share, shareAllowed(members[movers[a]], moves[a]));
    }
    advance(members[anchor], anchorMove, share);
    for (Index a = count - 1; a >= 0; --a) {
      advance(members[movers[a]], moves[a], share);
      if (roomOf(members[movers[a]]) > 0) continue;
      curvature.remove(a);
      movers.erase(movers.begin() + a);
    }
    if (share == 1) return false;
    remaining *= 1 - share;
  }
  return true;
}

}  // namespace

void FreeSet::climb() {
  std::vector<int> movers = allRows(std::ssize(members));
  while (movers.size() > 1) {
    const int anchor =
        *std::ranges::max_element(movers, {}, [&](int i) { return roomOf(members[i]); });
    std::erase(movers, anchor);
    const std::vector<Member> before = members;
    if (!climbAround(anchor, movers, kernel, members)) return;
    for (const int i : movers) {
      for (Index j = 0; j < kernel.cols(); ++j) {
        members[i].gradient -= kernel(i, j) * (members[j].beta - before[j].beta);
      }
    }
  }
}

}  // namespace occam
