#include "occam/neighbors/k_neighbors.h"

#include "occam/base/limits.h"
#include "occam/contract/roles.h"

namespace occam {
namespace {

void requireEnoughExamples(Index k, Index count) {
  if (k <= count) return;
  fail(ErrorCode::BadInput, "nNeighbors is ", k, ", but the training data has only ", count,
       " rows. There cannot be more neighbours than examples.");
}

Distance distanceOf(const KNeighborsOptions& options) {
  if (options.metric == NeighborMetric::Cosine) return Distance::Cosine;
  const bool isManhattan = options.metric == NeighborMetric::Manhattan ||
                           (options.metric == NeighborMetric::Minkowski && options.p == 1);
  return isManhattan ? Distance::Manhattan : Distance::Euclidean;
}

// To train is only to remember.
template <class Remembered>
class KNeighborsTrainer {
 public:
  using Options = KNeighborsOptions;
  using Model = Remembered;

  KNeighborsTrainer(Options options, Matrix X, auto y) {
    requireEnoughExamples(options.nNeighbors, X.rows());
    model_.options = options;
    model_.examples = std::make_shared<Matrix>(std::move(X));
    model_.remember(std::move(y));
  }

  Step step() {
    model_.restore();
    return {"remember", {{"examples", double(model_.examples->rows())}}, Status::Finished};
  }
  Model model() const { return model_; }

 private:
  Model model_;
};

}  // namespace

void KNeighborsModel::buildSearch() {
  requireIntact(examples->rows() >= options.nNeighbors && examples->cols() > 0 &&
                    (std::isfinite(examples->sum()) || examples->allFinite()),
                "examples");
  search_ = std::make_shared<NeighborSearch>(examples, distanceOf(options));
}

void KNeighborsModel::find(const Matrix& X, Index k,
                           const NeighborSearch::Receiver& receive) const {
  requireColumns(X.cols(), examples->cols());
  search_->find(X, k, receive);
}

// 1 / distance, scaled so that it cannot overflow. Exact matches share the whole say.
double KNeighborsModel::weightOf(const Neighbor& neighbor, const Neighbor& nearest) const {
  if (options.weights == NeighborWeights::Uniform || neighbor.distance == 0) return 1;
  return nearest.distance / neighbor.distance;
}

NeighborTable KNeighborsModel::kneighbors(const Matrix& X, NeighborQueryOptions query) const {
  const Index k = query.nNeighbors.value_or(options.nNeighbors);
  requireEnoughExamples(k, examples->rows());
  requireRoomFor("The table of neighbours", X.rows(), k);
  NeighborTable table{Matrix(X.rows(), k), Matrix(X.rows(), k)};
  find(X, k, [&](Index row, std::span<const Neighbor> neighbors) {
    for (Index n = 0; n < k; ++n) {
      table.distances(row, n) = neighbors[n].distance;
      table.indices(row, n) = neighbors[n].index;
    }
  });
  return table;
}

void KNeighborsClassifierModel::remember(Labels y) {
  classes = std::move(y.classes);
  codes = std::move(y.codes);
}

void KNeighborsClassifierModel::restore() {
  buildSearch();
  requireIntact(areSortedAndDistinct(classes) && codes.size() == examples->rows() &&
                    codes.minCoeff() >= 0 && codes.maxCoeff() < std::ssize(classes),
                "classes and examples");
}

double KNeighborsClassifierModel::vote(std::span<const Neighbor> neighbors, double* votes) const {
  double total = 0;
  for (const Neighbor& neighbor : neighbors) {
    const double weight = weightOf(neighbor, neighbors[0]);
    votes[codes[neighbor.index]] += weight;
    total += weight;
  }
  return total;
}

Labels KNeighborsClassifierModel::predict(const Matrix& X) const {
  Integers winners(X.rows());
  Vector votes = Vector::Zero(std::ssize(classes));
  find(X, options.nNeighbors, [&](Index row, std::span<const Neighbor> neighbors) {
    vote(neighbors, votes.data());
    // Going from near to far gives a tied vote to the class with the nearest member.
    double most = 0;
    for (const Neighbor& neighbor : neighbors) {
      const int code = codes[neighbor.index];
      if (votes[code] > most) {
        most = votes[code];
        winners[row] = code;
      }
      votes[code] = 0;
    }
  });
  return {classes, std::move(winners)};
}

Matrix KNeighborsClassifierModel::predictProba(const Matrix& X) const {
  requireRoomFor("The table of probabilities", X.rows(), classes.size());
  Matrix shares = Matrix::Zero(X.rows(), std::ssize(classes));
  find(X, options.nNeighbors, [&](Index row, std::span<const Neighbor> neighbors) {
    const double total = vote(neighbors, &shares(row, 0));
    shares.row(row) /= total;
  });
  return shares;
}

void KNeighborsRegressorModel::restore() {
  buildSearch();
  requireIntact(targets.size() == examples->rows(), "targets and examples");
}

Vector KNeighborsRegressorModel::predict(const Matrix& X) const {
  Vector means(X.rows());
  find(X, options.nNeighbors, [&](Index row, std::span<const Neighbor> neighbors) {
    double sum = 0;
    double total = 0;
    for (const Neighbor& neighbor : neighbors) {
      const double weight = weightOf(neighbor, neighbors[0]);
      sum += weight * targets[neighbor.index];
      total += weight;
    }
    means[row] = sum / total;
  });
  return means;
}

void registerKNeighbors(Registry& registry) {
  const char* help = "The nearest training examples. At equal distances, the earlier comes first.";
  addClassifier<KNeighborsTrainer<KNeighborsClassifierModel>, Matrix>(
      registry, "KNeighborsClassifier",
      "The k nearest examples vote. A tie goes to the tied class with the nearest member.")
      .query("kneighbors", &KNeighborsModel::kneighbors, {"X", "options"}, help);
  addRegressor<KNeighborsTrainer<KNeighborsRegressorModel>, Matrix>(
      registry, "KNeighborsRegressor", "The mean target of the k nearest examples.")
      .query("kneighbors", &KNeighborsModel::kneighbors, {"X", "options"}, help);
}

}  // namespace occam
