#pragma once

#include <memory>
#include <optional>

#include "occam/contract/outlet.h"
#include "occam/contract/step.h"
#include "occam/neighbors/neighbor_search.h"

namespace occam {

class Registry;

// The training examples are the bulk of the model, so its copies share them.
template <>
struct Codec<std::shared_ptr<const Matrix>> {
  static Type type() { return Codec<Matrix>::type(); }
  static Value encode(const std::shared_ptr<const Matrix>& matrix) {
    std::optional<Value> sent = Outlet::offer(matrix.get());
    return sent ? std::move(*sent) : Value(*matrix);
  }
  static std::shared_ptr<const Matrix> decode(Value& value) {
    return std::make_shared<Matrix>(Codec<Matrix>::decode(value));
  }
};

enum class NeighborMetric { Euclidean, Manhattan, Cosine, Minkowski };
constexpr auto namesOf(NeighborMetric) {
  return std::array{"euclidean", "manhattan", "cosine", "minkowski"};
}

enum class NeighborWeights { Uniform, Distance };
constexpr auto namesOf(NeighborWeights) { return std::array{"uniform", "distance"}; }

struct KNeighborsOptions {
  int nNeighbors = 5;
  NeighborWeights weights = NeighborWeights::Uniform;
  NeighborMetric metric = NeighborMetric::Minkowski;
  int p = 2;

  void declare(OptionList& option) {
    option("nNeighbors", nNeighbors, atLeast(1), "k: how many neighbours have a say.");
    option("weights", weights, "Give each neighbour the same say, or 1 / distance.");
    option("metric", metric, "How distance is measured. 'minkowski' leaves it to p.");
    option("p", p, atLeast(1).atMost(2), "For 'minkowski': 1 is Manhattan, and 2 is Euclidean.");
  }
};

struct NeighborQueryOptions {
  std::optional<int> nNeighbors;

  void declare(OptionList& option) {
    option("nNeighbors", nNeighbors, atLeast(1), "How many to find, if not the model's own k.");
  }
};

struct NeighborTable {
  Matrix distances;
  Matrix indices;

  void declare(FieldList& field) {
    field("distances", distances, "A row for each query, nearest first.");
    field("indices", indices, "Which training examples those are.");
  }
};

// What the classifier and the regressor share: the examples, and the search among them.
struct KNeighborsModel {
  KNeighborsOptions options;
  std::shared_ptr<const Matrix> examples;

  NeighborTable kneighbors(const Matrix& X, NeighborQueryOptions query) const;

 protected:
  void buildSearch();
  void find(const Matrix& X, Index k, const NeighborSearch::Receiver& receive) const;
  double weightOf(const Neighbor& neighbor, const Neighbor& nearest) const;

 private:
  std::shared_ptr<const NeighborSearch> search_;
};

struct KNeighborsClassifierModel : KNeighborsModel {
  Classes classes;
  Integers codes;

  void declare(FieldList& field) {
    field("classes", classes, "The labels, sorted.");
    field.internal("examples", examples);
    field.internal("codes", codes);
  }
  void remember(Labels y);
  void restore();

  Labels predict(const Matrix& X) const;
  Matrix predictProba(const Matrix& X) const;

 private:
  // Adds the neighbours' votes to a count for each class, and gives their total.
  double vote(std::span<const Neighbor> neighbors, double* votes) const;
};

struct KNeighborsRegressorModel : KNeighborsModel {
  Vector targets;

  void declare(FieldList& field) {
    field.internal("examples", examples);
    field.internal("targets", targets);
  }
  void remember(Vector y) { targets = std::move(y); }
  void restore();

  Vector predict(const Matrix& X) const;
};

void registerKNeighbors(Registry& registry);

}  // namespace occam
