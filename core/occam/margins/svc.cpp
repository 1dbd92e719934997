#include "occam/margins/svc.h"

#include "occam/algebra/moments.h"
#include "occam/base/limits.h"
#include "occam/contract/roles.h"
#include "occam/distance/distance.h"

namespace occam {
namespace {

constexpr double workPerStep = 1e8;

Examples checked(const SvcOptions& options, Examples X, const Labels& y) {
  requireSuitable(X, options.kernel);
  requireTwoClasses(y);
  if (options.maxIter == 0) {
    fail(ErrorCode::BadOption, "maxIter is 0, but must be at least 1, or -1 for the usual limit.");
  }
  if (const Matrix* dense = denseRowsOf(X)) requireMeasurable(*dense);
  const auto classCount = static_cast<double>(y.classCount());
  requireRoomFor("The table of dual coefficients", classCount, y.size());
  if (options.kernel == KernelType::Linear) {
    requireRoomFor("The table of weights", classCount * (classCount - 1) / 2,
                   std::get<Features>(X).cols());
  }
  return X;
}

// Of all the entries together.
double varianceOf(const Features& X) {
  const double count = static_cast<double>(X.rows()) * static_cast<double>(X.cols());
  const Eigen::Map<const Eigen::ArrayXd> stored(
      X.dense() ? X.dense()->data() : X.sparse()->data.data(),
      X.dense() ? X.dense()->size() : std::ssize(X.sparse()->data));
  const double mean = stored.sum() / count;
  const double zeros = count - static_cast<double>(stored.size());
  return ((stored - mean).square().sum() + zeros * mean * mean) / count;
}

// The variance of all entries counts the gaps between the columns' means, which no distance sees.
// Where those dwarf the rest, as between latitude and longitude, every example would look alike.
double varianceOfDistances(const Matrix& X, double ofEntries) {
  const ColumnMoments moments = columnMoments(X);
  double within = 0;
  for (const double deviation : moments.deviation) within += deviation * deviation;
  within /= static_cast<double>(X.cols());
  return ofEntries > 100 * within ? within : ofEntries;
}

double gammaFor(const SvcOptions& options, const Examples& X) {
  if (const auto* given = std::get_if<double>(&options.gamma)) return *given;
  const auto* features = std::get_if<Features>(&X);
  if (!features) return 1;
  const auto columns = static_cast<double>(features->cols());
  if (std::get<GammaRule>(options.gamma) == GammaRule::Auto) return 1 / columns;
  double variance = varianceOf(*features);
  if (options.kernel == KernelType::Rbf && features->dense()) {
    variance = varianceOfDistances(*features->dense(), variance);
  }
  return variance > 1e-300 ? 1 / (columns * variance) : 1;
}

}  // namespace

SvcTrainer::SvcTrainer(Options options, Examples X, Labels y)
    : options_(std::move(options)),
      X_(checked(options_, std::move(X), y)),
      y_(std::move(y)),
      weights_(weighExamples(options_.classWeight, y_)),
      gamma_(gammaFor(options_, X_)),
      cache_(kernelOf(options_, gamma_), X_, y_, options_.cacheSize * 1e6),
      beta_(Matrix::Zero(y_.classCount() - 1, y_.size())),
      intercepts_(Vector::Zero(y_.classCount() * (y_.classCount() - 1) / 2)),
      iterations_(Integers::Zero(intercepts_.size())) {}

Step SvcTrainer::step() {
  Smo& smo = smo_ ? *smo_ : smo_.emplace(startPair());
  const double workLimit = smo.work() + cache_.work() + workPerStep;
  const double batchEnd = totalIterations_ * 1.125 + 1;
  const auto isDone = [&] { return smo.hasConverged() || isAtLimit(smo); };
  while (!isDone() && totalIterations_ + 1 <= batchEnd && smo.work() + cache_.work() < workLimit) {
    smo.iterate();
    ++totalIterations_;
  }
  keep(smo);
  Step step{"optimize",
            {{"dual", smo.objective()},
             {"violation", smo.violation()},
             {"iterations", totalIterations_},
             {"pair", static_cast<double>(pair_.number)}}};
  if (!isDone()) return step;

  if (!smo.hasConverged()) hasMetLimit_ = true;
  smo_.reset();
  pair_.advance(y_.classCount());
  if (!pair_.isAmong(y_.classCount())) {
    step.status = hasMetLimit_ ? Status::IterationLimit : Status::Converged;
  }
  return step;
}

Smo SvcTrainer::startPair() {
  cache_.choosePair(pair_.first, pair_.second);
  const std::vector<int>& examples = cache_.examples();
  const int positive = y_.classCount() == 2 ? pair_.second : pair_.first;
  Vector signs(examples.size());
  Vector limits(examples.size());
  for (Index i = 0; i < signs.size(); ++i) {
    signs[i] = y_.codes[examples[i]] == positive ? 1 : -1;
    limits[i] = signs[i] * options_.C * weights_[examples[i]];
  }
  return {cache_, std::move(signs), limits, options_.tol, options_.shrinking};
}

bool SvcTrainer::isAtLimit(const Smo& smo) const {
  const double usualLimit = 1e5 + 100 * static_cast<double>(smo.beta().size());
  return smo.iterations() >= (options_.maxIter > 0 ? options_.maxIter : usualLimit);
}

void SvcTrainer::keep(const Smo& smo) {
  if (!std::isfinite(smo.objective())) {
    fail(ErrorCode::Overflow, "The SVM overflowed. Scale the data, or lower C, gamma or degree.");
  }
  for (Index i = 0; const int example : cache_.examples()) {
    const int row = y_.codes[example] == pair_.first ? pair_.second - 1 : pair_.first;
    beta_(row, example) = smo.beta()[i++];
  }
  intercepts_[pair_.number] = smo.intercept();
  iterations_[pair_.number] = smo.iterations();
}

// Only the examples with some weight, the support vectors, are needed to predict.
SvcModel SvcTrainer::model() const {
  SvcModel model;
  model.options = options_;
  model.classes = y_.classes;
  model.intercept = intercepts_;
  model.fittedGamma = gamma_;
  model.nIter = iterations_;
  model.nSupport.setZero(y_.classCount());
  std::vector<int> support;
  for (int c = 0; c < y_.classCount(); ++c) {
    for (int i = 0; i < y_.size(); ++i) {
      if (y_.codes[i] != c || (beta_.col(i).array() == 0).all()) continue;
      support.push_back(i);
      ++model.nSupport[c];
    }
  }
  model.support = Eigen::Map<Integers>(support.data(), std::ssize(support));
  model.supportVectors = selectFrom(X_, support);
  model.dualCoef.resize(beta_.rows(), model.support.size());
  for (Index s = 0; s < model.support.size(); ++s) model.dualCoef.col(s) = beta_.col(support[s]);
  if (options_.kernel == KernelType::Linear) {
    model.findWeights(cache_.origin());
  } else {
    model.layOutLandmarks();
  }
  return model;
}

void registerSvc(Registry& registry) {
  addClassifier<SvcTrainer, Examples>(
      registry, "SVC", "A support vector machine: the widest margin, in the space of a kernel.")
      .query("decisionFunction", &SvcModel::decisionFunction, {"X"},
             "For two classes f(x), which is positive for the second and ±1 on the margins. For "
             "more, a column for each class or pair.")
      .query("kernelValues", &SvcModel::kernelValues, {"A", "B"},
             "K(a, b): a row for each example of A, and a column for each of B.");
}

}  // namespace occam
