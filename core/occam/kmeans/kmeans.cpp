#include "occam/kmeans/kmeans.h"

#include "occam/base/limits.h"
#include "occam/contract/registry.h"
#include "occam/distance/distance.h"
#include "occam/kmeans/seeding.h"

namespace occam {
namespace {

Matrix checked(const KMeansOptions& options, Matrix X) {
  if (options.nClusters > X.rows()) {
    fail(ErrorCode::BadInput, "nClusters is ", options.nClusters, ", but X has only ", X.rows(),
         " rows. There cannot be more clusters than examples.");
  }
  requireMeasurable(X);
  if (const auto* given = std::get_if<Matrix>(&options.init)) {
    if (given->rows() != options.nClusters || given->cols() != X.cols()) {
      fail(ErrorCode::BadOption, "init is ", given->rows(), " × ", given->cols(),
           ", but must have nClusters = ", options.nClusters, " rows and the ", X.cols(),
           " columns of X.");
    }
    requireSquarable(*given);
  }
  return X;
}

}  // namespace

KMeansTrainer::KMeansTrainer(Options options, Matrix X)
    : options_(std::move(options)),
      X_(checked(options_, std::move(X))),
      nearest_(X_),
      clusters_(X_) {}

Step KMeansTrainer::step() {
  if (next_ == Next::Seed) return seed();
  return next_ == Next::Update ? update() : assign();
}

// Place the centres, and give each point to the nearest.
Step KMeansTrainer::seed() {
  ++restart_;
  rounds_ = 0;
  canFillEmpty_ = true;
  const Matrix centres = firstCentres();
  clusters_.start(centres, nearest_.find(centres));
  next_ = Next::Update;
  return report("seed", clusters_.inertia(), static_cast<int>(X_.rows()));
}

// Move each centre to the mean of its points.
Step KMeansTrainer::update() {
  const bool hadEmpty = clusters_.hasEmpty();
  if (hadEmpty && options_.emptyCluster == EmptyCluster::Delete) {
    clusters_.deleteEmpty();
  } else if (hadEmpty) {
    canFillEmpty_ = clusters_.reseedEmpty();
  }
  const double squaredShift = clusters_.moveCentresToMeans();
  const double variance = clusters_.inertia() / static_cast<double>(X_.size());
  areCentresStill_ = !hadEmpty && squaredShift <= options_.tol * variance;
  ++rounds_;
  next_ = Next::Assign;
  return report("update", clusters_.inertia(), 0);
}

// Give each point to its nearest centre. Repeat until nothing changes.
Step KMeansTrainer::assign() {
  const int moved = clusters_.relabel(nearest_.follow(clusters_.centres()));
  const bool mustFill = clusters_.hasEmpty() && canFillEmpty_;
  const bool hasSettled = (moved == 0 || areCentresStill_) && !mustFill;
  const Status status = statusAfter(hasSettled, rounds_, options_.maxIter);
  if (status != Status::Running) return endStart(status, moved);
  next_ = Next::Update;
  return report("assign", clusters_.inertia(), moved);
}

// Keep the start with the lowest cost.
Step KMeansTrainer::endStart(Status status, int moved) {
  // As in scikit-learn, the round that finds nothing to move counts.
  if (!areCentresStill_ && rounds_ < options_.maxIter) ++rounds_;
  if (!best_ || clusters_.inertia() < best_->model.inertia) {
    best_ = {model(), status, restart_, clusters_.occupiedCount()};
  }
  if (restart_ + 1 < startCount()) {
    next_ = Next::Seed;
    return report("assign", clusters_.inertia(), moved);
  }
  next_ = Next::Nothing;
  Step last = report("assign", best_->model.inertia, moved);
  last.status = best_->status;
  last.metrics.push_back({"bestRestart", static_cast<double>(best_->restart)});
  if (best_->occupiedCount < options_.nClusters && best_->model.inertia == 0) {
    last.warnings.push_back(
        {"too-few-points", sentence("nClusters is ", options_.nClusters, ", but X has only ",
                                    best_->occupiedCount, " distinct points. Lower nClusters.")});
  }
  return last;
}

Matrix KMeansTrainer::firstCentres() const {
  if (const auto* given = std::get_if<Matrix>(&options_.init)) return *given;
  Random random(options_.randomState, restart_);
  return std::get<Seeding>(options_.init) == Seeding::Random
             ? randomCentres(X_, options_.nClusters, random)
             : spreadCentres(X_, options_.nClusters, random);
}

int KMeansTrainer::startCount() const {
  if (std::holds_alternative<Matrix>(options_.init)) return 1;
  const int* given = std::get_if<int>(&options_.nInit);
  return given ? *given : 10;
}

Step KMeansTrainer::report(const char* phase, double inertia, int moved) const {
  return {phase,
          {{"cost", inertia / static_cast<double>(X_.rows())},
           {"restart", static_cast<double>(restart_)},
           {"moved", static_cast<double>(moved)}}};
}

KMeansModel KMeansTrainer::model() const {
  if (next_ == Next::Nothing && best_) return best_->model;
  return {clusters_.centres(), clusters_.labels(), clusters_.inertia(), rounds_};
}

void KMeansModel::restore() const {
  requireIntact(clusterCenters.size() > 0 && clusterCenters.allFinite() && labels.size() > 0 &&
                    labels.minCoeff() >= 0 && labels.maxCoeff() < clusterCenters.rows(),
                "centres and labels");
}

Integers KMeansModel::predict(const Matrix& X) const {
  requireColumns(X.cols(), clusterCenters.cols());
  requireSquarable(X);
  return NearestCentres(X).find(clusterCenters);
}

Matrix KMeansModel::transform(const Matrix& X) const {
  requireColumns(X.cols(), clusterCenters.cols());
  requireSquarable(X);
  requireRoomFor("The table of distances", X.rows(), clusterCenters.rows());
  Matrix distances(X.rows(), clusterCenters.rows());
  for (Index i = 0; i < X.rows(); ++i) {
    for (Index c = 0; c < clusterCenters.rows(); ++c) {
      distances(i, c) = std::sqrt(squaredDistance(X, i, clusterCenters, c));
    }
  }
  return distances;
}

double KMeansModel::score(const Matrix& X) const {
  const Integers nearest = predict(X);
  double total = 0;
  for (Index i = 0; i < X.rows(); ++i) total -= squaredDistance(X, i, clusterCenters, nearest[i]);
  return total;
}

void registerKMeans(Registry& registry) {
  using Model = KMeansModel;
  registry
      .algorithm<KMeansTrainer, Matrix>("KMeans", Role::Clusterer, {"X"},
                                        "Groups examples around the nearest of k centres.")
      .query("predict", &Model::predict, {"X"}, "The nearest centre. The first wins a tie.")
      .query("transform", &Model::transform, {"X"}, "The distance to each centre.")
      .query("score", &Model::score, {"X"}, "Minus the inertia of X, so that higher is better.");
}

}  // namespace occam
