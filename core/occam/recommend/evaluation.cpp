#include "occam/recommend/evaluation.h"

#include <algorithm>
#include <cmath>

namespace occam {
namespace {

double rootMeanSquare(const Vector& errors) { return errors.norm() / std::sqrt(errors.size()); }

// The list's gain, each hit discounted by its place, over that of the best list of n.
double ndcg(const ItemList& list, const Classes& relevant, int n) {
  const auto discount = [](Index place) { return 1 / std::log(place + 2.0); };
  double gain = 0;
  double ideal = 0;
  for (Index place = 0; place < std::ssize(list); ++place) {
    if (findLabel(relevant, list[place].item) >= 0) gain += discount(place);
  }
  for (Index place = 0; place < std::min<Index>(n, std::ssize(relevant)); ++place) {
    ideal += discount(place);
  }
  return gain / ideal;
}

double meanNdcg(const Recommender& model, const Ratings& heldOut,
                const EvaluationOptions& options) {
  const RatingScale& scale = model.scale();
  const double* given = std::get_if<double>(&options.threshold);
  const double threshold = given ? *given : scale.lowest + 0.75 * (scale.highest - scale.lowest);
  const Sparse table = heldOut.table();
  double total = 0;
  int judged = 0;
  for (Index user = 0; user < table.rows(); ++user) {
    Classes relevant;
    table.forEachIn(user, [&](int item, double rating) {
      if (rating >= threshold) relevant.push_back(heldOut.items.classes[item]);
    });
    if (relevant.empty()) continue;
    total += ndcg(model.recommend(heldOut.users.classes[user], options), relevant, options.n);
    ++judged;
  }
  return judged > 0 ? total / judged : 0;
}

}  // namespace

[[clang::minsize]] Evaluation evaluate(const Recommender& model, const Ratings& heldOut,
                                       const EvaluationOptions& options) {
  heldOut.requireComplete();
  const double mean = model.globalMean();
  const Vector itemMeans = columnMeans(model.table, mean);
  const Integers columns = heldOut.items.codesIn(model.items);
  const Vector byItem =
      columns.unaryExpr([&](int item) { return item < 0 ? mean : itemMeans[item]; });
  return {rootMeanSquare(model.predict(heldOut.users, heldOut.items) - heldOut.ratings),
          options.n > 0 ? meanNdcg(model, heldOut, options) : 0,
          rootMeanSquare(heldOut.ratings.array() - mean), rootMeanSquare(byItem - heldOut.ratings)};
}

}  // namespace occam
