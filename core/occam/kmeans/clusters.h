#pragma once

#include "occam/base/eigen.h"

namespace occam {

// Centres and their members. Running totals keep the means and the inertia up to date, so that a
// round costs only as much as the points that changed cluster.
class Clusters {
 public:
  // X must outlive this.
  explicit Clusters(const Matrix& X) : X_(X) {}

  const Matrix& centres() const { return centres_; }
  const Integers& labels() const { return labels_; }
  double inertia() const { return inertia_; }
  bool hasEmpty() const { return sizes_.minCoeff() == 0; }
  Index occupiedCount() const { return (sizes_.array() > 0).count(); }

  void start(const Matrix& centres, const Integers& labels);
  // Moves points to nearer centres, and says how many moved.
  int relabel(const Integers& nearest);
  // Gives the sum of the squared distances that the centres moved.
  double moveCentresToMeans();
  // Restarts each empty cluster at the point that is farthest from its centre. Fails if every point
  // that could be spared already lies on a centre.
  bool reseedEmpty();
  void deleteEmpty();

 private:
  // Adds a point to the totals of a cluster, or with a sign of −1 takes it out. Gives the change in
  // inertia.
  double tally(Index point, int cluster, int sign);
  void recount();
  bool recountIfImprecise();

  const Matrix& X_;
  Matrix centres_;
  Integers labels_;
  Integers sizes_;
  // Σ (x − centre) over each cluster. Unlike Σ x, it keeps its digits far from the origin.
  Matrix pulls_;
  double inertia_ = 0;
  double inertiaAtRecount_ = 0;
};

}  // namespace occam
