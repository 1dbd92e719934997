#include "occam/metrics/losses.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "occam/contract/scores.h"

namespace occam {
namespace {

// The column of each of the true classes.
std::vector<Index> columnsOf(const Classes& actual, const Classes& listed) {
  std::vector<Index> columns;
  for (const Label& label : actual) {
    if (columns.emplace_back(std::ranges::find(listed, label) - listed.begin()) <
        std::ssize(listed))
      continue;
    fail(ErrorCode::BadInput, "yTrue has ", quote(label), ", which is not among labels.");
  }
  return columns;
}

void requireProbabilities(const Matrix& probabilities, Index classes) {
  if (classes < 2 || (probabilities.cols() == 1 ? 2 : probabilities.cols()) != classes) {
    fail(ErrorCode::BadInput, "yProba covers ", std::max<Index>(probabilities.cols(), 2),
         " classes, but the labels have ", classes, ". List them all in the option labels.");
  }
  for (Index i = 0; i < probabilities.rows(); ++i) {
    for (Index j = 0; j < probabilities.cols(); ++j) {
      if (probabilities(i, j) >= 0 && probabilities(i, j) <= 1 + 1e-12) continue;
      fail(ErrorCode::BadInput, "yProba has ", probabilities(i, j), " at row ", i, ", column ", j,
           ". A probability lies between 0 and 1.");
    }
  }
}

}  // namespace

double meanSquaredError(const Vector& truth, const Vector& predicted) {
  requirePaired(truth.size(), predicted.size());
  return (truth - predicted).squaredNorm() / truth.size();
}

double rootMeanSquaredError(const Vector& truth, const Vector& predicted) {
  return std::sqrt(meanSquaredError(truth, predicted));
}

double meanAbsoluteError(const Vector& truth, const Vector& predicted) {
  requirePaired(truth.size(), predicted.size());
  return (truth - predicted).cwiseAbs().mean();
}

double logLoss(const Labels& truth, const Matrix& probabilities, const LogLossOptions& options) {
  requirePaired(truth.size(), probabilities.rows());
  const Classes& listed = options.labels ? *options.labels : truth.classes;
  requireProbabilities(probabilities, std::ssize(listed));
  const std::vector<Index> columns = columnsOf(truth.classes, listed);
  // One confident mistake is costly, but not infinitely so.
  constexpr double least = std::numeric_limits<double>::epsilon();
  double sum = 0;
  for (Index i = 0; i < truth.size(); ++i) {
    const Index column = columns[truth.codes[i]];
    const double last = probabilities(i, probabilities.cols() - 1);
    const double given =
        probabilities.cols() > 1 ? probabilities(i, column) : (column == 1 ? last : 1 - last);
    sum -= std::log(std::clamp(given, least, 1 - least));
  }
  return sum / truth.size();
}

}  // namespace occam
