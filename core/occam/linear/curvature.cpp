#include "occam/linear/curvature.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "occam/algebra/lanes.h"

namespace occam {
namespace {

constexpr double maxMatrixSide = 1500;

// The second derivative of an example's loss in one of its scores.
double ownBend(const LinearCost& cost, Index example, Index output) {
  const double stored = cost.bends()(example, output);
  if (cost.loss.kind != Loss::Kind::Softmax) return stored;
  return cost.loss.weights[example] * stored * (1 - stored);
}

Matrix sharedHessian(const LinearCost& cost) {
  const Index outputs = cost.loss.outputs;
  Vector weights = Vector::Zero(cost.design().rows());
  for (Index i = 0; i < weights.size(); ++i) {
    for (Index k = 0; k < outputs; ++k) weights[i] += ownBend(cost, i, k);
  }
  // With no floor, an example that is sure of its class would seem to allow any step at all.
  if (outputs > 1) weights.array() += 0.1 * weights.mean();
  return cost.design().weightedGram(weights / std::max<Index>(outputs - 1, 1));
}

// In the scores it is diag(p) − p pᵀ: the sum over pairs of pₐ p_b (eₐ − e_b)(eₐ − e_b)ᵀ. Most
// examples are torn between few classes, so most of their pairs have no weight and cost nothing.
Matrix softmaxHessian(const LinearCost& cost) {
  const Index classes = cost.loss.outputs;
  const Matrix p = cost.bends().transpose();
  Matrix hessian = Matrix::Zero(cost.size(), cost.size());
  Vector weights;
  for (Index a = 0; a < classes; ++a) {
    for (Index b = 0; b < a; ++b) {
      weights = p.row(a).cwiseProduct(p.row(b)).transpose().cwiseProduct(cost.loss.weights);
      const Matrix gram = cost.design().weightedGram(weights);
      for (Index j = 0; j < gram.rows(); ++j) {
        for (Index k = 0; k <= j; ++k) {
          auto block = hessian.block(j * classes, k * classes, classes, classes);
          block(a, a) += gram(j, k);
          block(b, b) += gram(j, k);
          block(a, b) = block(b, a) = -gram(j, k);
        }
      }
    }
  }
  return hessian;
}

}  // namespace

void centreClasses(Vector& theta, Index classes) {
  if (classes == 1) return;
  for (Index first = 0; first < theta.size(); first += classes) {
    auto row = theta.segment(first, classes);
    row.array() -= row.mean();
  }
}

double Curvature::workFor(const LinearCost& cost, Detail detail) {
  const DesignMatrix& design = cost.design();
  const auto outputs = double(cost.loss.outputs);
  if (detail <= Detail::Diagonal) return 4 * design.passWork() * outputs;
  const double side = double(design.cols() + 1) * (detail == Detail::Full ? outputs : 1);
  if (side > maxMatrixSide) return std::numeric_limits<double>::infinity();
  const double grams = detail == Detail::Full ? std::max(outputs * (outputs - 1) / 4, 1.0) : 1;
  return grams * design.gramWork() + side * side * side / 6;
}

Curvature::Detail Curvature::bestWithin(const LinearCost& cost, double work) {
  if (workFor(cost, Detail::Full) <= work) return Detail::Full;
  return workFor(cost, Detail::Shared) <= work ? Detail::Shared : Detail::Diagonal;
}

void Curvature::measure(const LinearCost& cost, Detail detail) {
  detail_ = detail;
  outputs_ = cost.loss.outputs;
  if (detail <= Detail::Diagonal) return measureDiagonal(cost);
  if (detail == Detail::Full && outputs_ > 1) return factor(softmaxHessian(cost), cost, outputs_);
  factor(sharedHessian(cost), cost, 1);
}

void Curvature::factor(Matrix hessian, const LinearCost& cost, Index outputs) {
  if (!cost.hasIntercept()) hessian.leftCols(outputs).setZero();
  for (Index j = 0; j < hessian.rows(); ++j) {
    hessian(j, j) += j < outputs ? cost.penalty.intercept : cost.penalty.l2;
    if (hessian(j, j) == 0) hessian(j, j) = 1;
  }
  hessian /= double(cost.design().rows());
  // The common part of a softmax's classes has no curvature, and no gradient either.
  if (outputs > 1) hessian.diagonal() *= 1 + 1e-12;
  // Dependent columns make it singular. Stiffen it until it is not.
  for (double extra = 1e-11; !cholesky_.factor(hessian) || cholesky_.smallestPivot() < 1e-14;
       extra *= 100) {
    if (extra > 1) return measure(cost, Detail::Diagonal);
    hessian.diagonal() *= 1 + extra;
  }
}

void Curvature::measureDiagonal(const LinearCost& cost) {
  const DesignMatrix& design = cost.design();
  Vector sums = Vector::Zero(cost.size());
  Vector squares = Vector::Zero(cost.size());
  Vector bends(outputs_);
  for (Index i = 0; i < design.rows(); ++i) {
    for (Index k = 0; k < outputs_; ++k) sums[k] += bends[k] = ownBend(cost, i, k);
    if (outputs_ == 1 && bends[0] == 0) continue;
    design.features().forEachIn(i, [bend = bends.data(), outputs = outputs_, allSums = sums.data(),
                                    allSquares = squares.data()](int j, double value) {
      double* sum = allSums + (j + 1) * outputs;
      double* square = allSquares + (j + 1) * outputs;
      Index k = 0;
      for (; k + 1 < outputs; k += 2) {
        const DoublePair amount = load(bend + k) * value;
        store(sum + k, load(sum + k) + amount);
        store(square + k, load(square + k) + amount * value);
      }
      if (k == outputs) return;
      sum[k] += bend[k] * value;
      square[k] += bend[k] * value * value;
    });
  }
  requireFiniteSquares(squares.sum());
  const double largestSquare = squares.maxCoeff();
  means_.setZero(cost.size());
  inverseVariances_.resize(cost.size());
  for (Index place = 0; place < cost.size(); ++place) {
    const double total = sums[place % outputs_] + cost.penalty.intercept;
    double variance = total;
    if (place >= outputs_) {
      if (cost.hasIntercept() && total > 0) means_[place] = sums[place] / total;
      variance = std::max(squares[place] - means_[place] * sums[place], 1e-14 * squares[place]);
      variance = (detail_ == Detail::Uniform ? largestSquare : variance) + cost.penalty.l2;
    }
    inverseVariances_[place] = double(design.rows()) / (variance > 1e-290 ? variance : 1);
  }
}

// Divides as if the columns were centred, then moves the intercept to make up for the means.
void Curvature::divideByDiagonal(Vector& direction) const {
  for (Index k = 0; k < outputs_; ++k) {
    const double ofIntercept = direction[k];
    double intercept = ofIntercept * inverseVariances_[k];
    for (Index j = k + outputs_; j < direction.size(); j += outputs_) {
      direction[j] = (direction[j] - means_[j] * ofIntercept) * inverseVariances_[j];
      intercept -= means_[j] * direction[j];
    }
    direction[k] = intercept;
  }
}

void Curvature::divide(Vector& direction) const {
  centreClasses(direction, outputs_);
  if (detail_ <= Detail::Diagonal) {
    divideByDiagonal(direction);
  } else if (cholesky_.lower().rows() == direction.size()) {
    cholesky_.solveInPlace(direction.data());
  } else {
    cholesky_.solveInPlace(direction.data(), outputs_);
  }
  centreClasses(direction, outputs_);
}

double Curvature::expectedGain(const Vector& gradient) const {
  Vector direction = gradient;
  divide(direction);
  return gradient.dot(direction) / 2;
}

}  // namespace occam
