#include "occam/selection/search_model.h"

#include <cmath>
#include <utility>

#include "occam/algebra/descending_order.h"

namespace occam::search {

void rank(std::vector<Point>& points) {
  Vector means(std::ssize(points));
  for (Index i = 0; i < means.size(); ++i)
    means[i] = points[i].error ? -INFINITY : points[i].test.mean;
  const Integers order = descendingOrder(means);
  for (int i = 0; i < order.size(); ++i) {
    const bool isTied = i > 0 && means[order[i]] == means[order[i - 1]];
    points[order[i]].rank = isTied ? points[order[i - 1]].rank : i + 1;
  }
}

Value SearchModel::encode() const {
  Value fields = Codec<Findings>::encode(findings);
  if (best.model) *fields.find("best") = best.encode();
  return fields;
}

Value SearchModel::ask(const std::string& method, Value::List& arguments) const {
  if (!best.model) {
    fail(ErrorCode::BadOption, "The search has no model to ask. Fit it with refit: true.");
  }
  if (method != "score" || !scoring) return best.call(method, std::move(arguments));
  if (arguments[0].rowCount() != arguments[1].rowCount()) {
    fail(ErrorCode::BadInput, "X has ", arguments[0].rowCount(), " rows, but y has ",
         arguments[1].rowCount(), ". They must have the same number.");
  }
  return scoreOf(best, std::move(arguments), scoring);
}

std::unique_ptr<AnyModel> restoreSearch(const Algorithm& algorithm,
                                        const ValidationOptions& options, Value fields) {
  auto model = std::make_unique<SearchModel>();
  model->findings = Codec<Findings>::decode(fields);
  model->scoring = options.scoring;
  requireScorable(algorithm, options.scoring);
  auto& [points, bestIndex, best] = model->findings;
  const bool hasBest = !best.get<Value::Null>();
  requireIntact(
      bestIndex >= (hasBest ? 0 : -1) && bestIndex < std::ssize(points) && !points.empty(),
      "grid points");
  for (const Point& point : points) {
    requireIntact(point.params.get<Value::Record>() != nullptr, "grid points");
    check(point.params, algorithm.options, "A saved grid point", ErrorCode::BadModel);
  }
  if (hasBest) {
    model->best =
        Part::restore(algorithm, options.at(points[bestIndex].params), std::exchange(best, {}));
  }
  return model;
}

}  // namespace occam::search
