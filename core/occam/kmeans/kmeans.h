#pragma once

#include <optional>
#include <variant>

#include "occam/base/random.h"
#include "occam/contract/step.h"
#include "occam/kmeans/clusters.h"
#include "occam/kmeans/nearest_centres.h"

namespace occam {

class Registry;

enum class Seeding { KMeansPlusPlus, Random };
constexpr auto namesOf(Seeding) { return std::array{"k-means++", "random"}; }

enum class EmptyCluster { Reseed, Delete };
constexpr auto namesOf(EmptyCluster) { return std::array{"reseed", "delete"}; }

struct KMeansOptions {
  int nClusters = 8;
  std::variant<Seeding, Matrix> init = Seeding::KMeansPlusPlus;
  std::variant<Auto, int> nInit = Auto::Auto;
  int maxIter = 300;
  double tol = 1e-4;
  Seed randomState = 0;
  EmptyCluster emptyCluster = EmptyCluster::Reseed;

  void declare(OptionList& option) {
    option("nClusters", nClusters, atLeast(1), "k: how many clusters to find.");
    option("init", init, "The first centres: points far apart, random points, or the given rows.");
    option("nInit", nInit, atLeast(1),
           "How many starts to try, keeping the best. 'auto' is 10. Given centres are tried once.");
    option("maxIter", maxIter, atLeast(1), "The most rounds in one start.");
    option("tol", tol, atLeast(0),
           "Stop when the centres' squared moves add up to this share of the variance within "
           "clusters.");
    option("randomState", randomState, "The seed for choosing the first centres.");
    option("emptyCluster", emptyCluster,
           "Restart an empty cluster at the point farthest from its centre, or drop it.");
  }
};

struct KMeansModel {
  Matrix clusterCenters;
  Integers labels;
  double inertia = 0;
  int nIter = 0;

  void declare(FieldList& field) {
    field("clusterCenters", clusterCenters, "μ: a row for each cluster.");
    field("labels", labels, "The cluster of each training example.");
    field("inertia", inertia, "The sum of the squared distances from examples to their centres.");
    field("nIter", nIter, "How many rounds this start took.");
  }
  void restore() const;

  Integers predict(const Matrix& X) const;
  Matrix transform(const Matrix& X) const;
  double score(const Matrix& X) const;
};

// Lloyd's algorithm. Each start is a seed step, then update and assign in turn.
class KMeansTrainer {
 public:
  using Options = KMeansOptions;
  using Model = KMeansModel;

  KMeansTrainer(Options options, Matrix X);
  // Its members refer to its X.
  KMeansTrainer(const KMeansTrainer&) = delete;

  Step step();
  Model model() const;

 private:
  enum class Next { Seed, Update, Assign, Nothing };

  Step seed();
  Step update();
  Step assign();
  Step endStart(Status status, int moved);

  Matrix firstCentres() const;
  int startCount() const;
  Step report(const char* phase, double inertia, int moved) const;

  Options options_;
  Matrix X_;
  NearestCentres nearest_;
  Clusters clusters_;
  Next next_ = Next::Seed;
  int restart_ = -1;
  int rounds_ = 0;
  bool areCentresStill_ = false;
  bool canFillEmpty_ = true;

  struct Outcome {
    Model model;
    Status status;
    int restart;
    Index occupiedCount;
  };
  std::optional<Outcome> best_;
};

void registerKMeans(Registry& registry);

}  // namespace occam
