#include "occam/margins/svc_model.h"

#include <algorithm>

#include "occam/base/limits.h"
#include "occam/distance/tiles.h"

namespace occam {

Kernel kernelOf(const SvcOptions& options, double gamma) {
  return {options.kernel, gamma, options.coef0, options.degree, options.substringLength};
}

void requireSuitable(const Examples& X, KernelType kernel) {
  const auto* texts = std::get_if<Texts>(&X);
  if (texts && kernel != KernelType::String) {
    fail(ErrorCode::BadInput,
         "X has a string at row 0, column 0. Only finite numbers are allowed, "
         "unless the kernel is 'string'.");
  }
  if (!texts && kernel == KernelType::String) {
    fail(ErrorCode::BadInput,
         "X holds numbers, but the 'string' kernel takes an array of strings.");
  }
}

void SvcModel::restore() {
  const Index count = std::ssize(classes);
  const auto* features = std::get_if<Features>(&supportVectors);
  const double pairCount = static_cast<double>(count) * static_cast<double>(count - 1) / 2;
  requireIntact(count >= 2 && areSortedAndDistinct(classes) && nSupport.size() == count &&
                    nSupport.minCoeff() >= 0 && nSupport.cast<double>().sum() == support.size() &&
                    countOf(supportVectors) == support.size() && dualCoef.rows() == count - 1 &&
                    dualCoef.cols() == support.size() && intercept.size() == pairCount &&
                    fittedGamma >= 0,
                "classes and support vectors");
  requireIntact(
      (options.kernel == KernelType::String) == !features &&
          (options.kernel == KernelType::Linear) == coef.has_value() &&
          (!coef || (coef->rows() == intercept.size() && coef->cols() == features->cols())),
      "kernel and weights");
  if (const Matrix* dense = denseRowsOf(supportVectors)) {
    requireIntact(dense->allFinite(), "support vectors");
  }
  if (!coef) layOutLandmarks();
}

void SvcModel::findStarts() {
  starts_.setZero(nSupport.size());
  for (Index c = 1; c < nSupport.size(); ++c) starts_[c] = starts_[c - 1] + nSupport[c - 1];
}

void SvcModel::layOutLandmarks() {
  findStarts();
  const Kernel kernel = kernelOf(options, fittedGamma);
  landmarks_ = makeLandmarks(kernel, supportVectors, allRows(support.size()),
                             originFor(kernel, supportVectors));
}

// w = Σ β x.
void SvcModel::findWeights(const RowVector& origin) {
  findStarts();
  const Features& vectors = std::get<Features>(supportVectors);
  Matrix weights = Matrix::Zero(intercept.size(), vectors.cols());
  for (ClassPair pair; pair.isAmong(nSupport.size()); pair.advance(nSupport.size())) {
    auto w = weights.row(pair.number);
    for (const int c : {pair.first, pair.second}) {
      const double* beta = rowOf(dualCoef, c == pair.first ? pair.second - 1 : pair.first);
      for (int s = starts_[c]; s < starts_[c] + nSupport[c]; ++s) {
        if (vectors.dense()) {
          w += beta[s] * (vectors.dense()->row(s) - origin);
        } else {
          vectors.addRowTo(s, beta[s], w.data());
        }
      }
    }
    if (vectors.dense()) intercept[pair.number] -= w.dot(origin);
  }
  coef = std::move(weights);
}

void SvcModel::sumOverSupport(const double* similarities, Vector& pairValues) const {
  const auto sumOverClass = [&](int c, int row) {
    using Segment = Eigen::Map<const Vector>;
    return Segment(rowOf(dualCoef, row) + starts_[c], nSupport[c])
        .dot(Segment(similarities + starts_[c], nSupport[c]));
  };
  for (ClassPair pair; pair.isAmong(nSupport.size()); pair.advance(nSupport.size())) {
    pairValues[pair.number] = sumOverClass(pair.first, pair.second - 1) +
                              sumOverClass(pair.second, pair.first) + intercept[pair.number];
  }
}

void SvcModel::requireComparable(const Examples& X) const {
  requireSuitable(X, options.kernel);
  const auto* features = std::get_if<Features>(&X);
  if (features) requireColumns(features->cols(), std::get<Features>(supportVectors).cols());
}

[[clang::minsize]] Matrix SvcModel::kernelValues(const Examples& A, const Examples& B) const {
  requireComparable(A);
  requireComparable(B);
  requireRoomFor("The table of kernel values", countOf(A), countOf(B));
  Kernel kernel = kernelOf(options, fittedGamma);
  // A linear machine may be measured from another origin, which would change x·y itself.
  if (kernel.type == KernelType::Linear) kernel = {.type = KernelType::Poly, .degree = 1};
  const auto landmarks = makeLandmarks(kernel, B, allRows(countOf(B)), originFor(kernel, B));
  Matrix values(countOf(A), countOf(B));
  for (Index row = 0; row < values.rows(); ++row) {
    landmarks->compare(A, row, 1, values.data() + row * values.cols());
  }
  return values;
}

void SvcModel::forEachDecision(const Examples& X, const Receiver& receive) const {
  requireComparable(X);
  const auto* features = std::get_if<Features>(&X);

  // Blocks pay when the landmarks are too big for the processor's cache.
  const Index blockSize = landmarks_ && landmarks_->cost() > 30 ? 64 : 4;
  Matrix similarities(coef ? 0 : blockSize, support.size());
  Vector values(intercept.size());
  for (Index row = 0, rows = countOf(X); row < rows; ++row) {
    if (coef) {
      for (Index p = 0; p < values.size(); ++p) {
        values[p] = features->rowDot(row, rowOf(*coef, p)) + intercept[p];
      }
    } else {
      if (row % blockSize == 0) {
        landmarks_->compare(X, row, std::min(blockSize, rows - row), similarities.data());
      }
      sumOverSupport(rowOf(similarities, row % blockSize), values);
    }
    if (!std::isfinite(values.sum())) {
      fail(ErrorCode::Overflow, "The kernel overflows at row ", row, ". Scale the data.");
    }
    receive(row, values);
  }
}

// Each pair casts one vote. Confidence adds less than a third, so that it can only break a tie.
void SvcModel::tally(const Vector& pairValues, bool withConfidence, Vector& scores) const {
  const Index count = nSupport.size();
  scores.setZero(count);
  if (withConfidence) {
    for (ClassPair pair; pair.isAmong(count); pair.advance(count)) {
      scores[pair.first] += pairValues[pair.number];
      scores[pair.second] -= pairValues[pair.number];
    }
    for (double& score : scores) score /= 3 * (std::abs(score) + 1);
  }
  for (ClassPair pair; pair.isAmong(count); pair.advance(count)) {
    scores[pairValues[pair.number] > 0 ? pair.first : pair.second] += 1;
  }
}

Labels SvcModel::predict(const Examples& X) const {
  Integers winners(countOf(X));
  Vector scores;
  forEachDecision(X, [&](Index row, const Vector& values) {
    if (classes.size() == 2) {
      winners[row] = values[0] > 0 ? 1 : 0;
      return;
    }
    tally(values, options.breakTies, scores);
    winners[row] = static_cast<int>(std::ranges::max_element(scores) - scores.begin());
  });
  return {classes, std::move(winners)};
}

std::variant<Vector, Matrix> SvcModel::decisionFunction(const Examples& X) const {
  const bool isByPair =
      classes.size() == 2 || options.decisionFunctionShape == DecisionShape::OneVsOne;
  const Index columns = isByPair ? intercept.size() : nSupport.size();
  requireRoomFor("The table of decision values", countOf(X), columns);
  Matrix decisions(countOf(X), columns);
  Vector scores;
  forEachDecision(X, [&](Index row, const Vector& values) {
    if (!isByPair) tally(values, true, scores);
    decisions.row(row) = isByPair ? values : scores;
  });
  if (columns == 1) return Vector(decisions.col(0));
  return decisions;
}

}  // namespace occam
