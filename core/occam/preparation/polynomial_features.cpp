#include "occam/preparation/polynomial_features.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "occam/algebra/moments.h"
#include "occam/base/limits.h"
#include "occam/contract/registry.h"

namespace occam {
namespace {

constexpr double maxTerms = 2e6;
// Past this, fewer than six digits of a prediction are left.
constexpr double harmfulLoss = 1e10;

// The products of up to `degree` of n columns: C(n + degree, degree), or Σ C(n, k) with no repeats.
double countTerms(double n, double degree, bool interactionOnly) {
  double binomial = 1;
  double sum = 1;
  for (int k = 1; k <= std::min(n, degree) && std::isfinite(sum); ++k) {
    binomial = binomial * (interactionOnly ? n - k + 1 : std::max(n, degree) + k) / k;
    sum += binomial;
  }
  return interactionOnly ? sum : binomial;
}

}  // namespace

std::pair<int, int> PolynomialFeaturesOptions::degrees() const {
  if (const int* highest = std::get_if<int>(&degree)) return {0, *highest};
  const auto& range = std::get<std::vector<int>>(degree);
  if (range.size() == 2 && range[0] <= range[1]) return {range[0], range[1]};
  fail(ErrorCode::BadOption,
       "degree must be a whole number, or a pair [lowest, highest] in that order.");
}

Vector farMeans(const Matrix& X, const PolynomialFeaturesOptions& options, double loss) {
  const int degree = options.degrees().second;
  const double terms = countTerms(double(X.cols()), degree, options.interactionOnly);
  // Too few rows settle no curve, and may lie close together by chance.
  if (degree < 2 || double(X.rows()) < terms) return {};
  const ColumnMoments moments = columnMoments(X);
  Vector means;
  for (Index j = 0; j < X.cols(); ++j) {
    if (moments.isConstant(j)) continue;
    const double size = std::abs(moments.mean[j]);
    const double distance = size / moments.deviation[j];
    const bool mayOverflow = std::pow(std::max(size, distance), degree) > 1e150;
    if (distance < 16 || std::pow(distance, degree) < loss || mayOverflow) continue;
    if (means.size() == 0) means.setZero(X.cols());
    means[j] = moments.mean[j];
  }
  return means;
}

void PolynomialFeaturesModel::restore() {
  requireIntact(nFeaturesIn > 0, "columns");
  const auto [lowest, highest] = options.degrees();
  if (const double count = countTerms(nFeaturesIn, highest, options.interactionOnly);
      count > maxTerms) {
    fail(ErrorCode::TooLarge, "Degree ", highest, " on ", nFeaturesIn, " columns makes ", count,
         " columns. The limit is ", maxTerms, ". Lower the degree, or use fewer columns.");
  }
  terms_ = {{0, -1}};
  shown_.assign(options.includeBias ? 1 : 0, 0);
  // The terms of each degree extend those of the one before.
  for (int degree = 1, parent = 0; degree <= highest && parent < std::ssize(terms_); ++degree) {
    for (const Index end = std::ssize(terms_); parent < end; ++parent) {
      const int first = std::max(terms_[parent].column + int{options.interactionOnly}, 0);
      for (int column = first; column < nFeaturesIn; ++column) {
        if (degree >= lowest) shown_.push_back(static_cast<int>(terms_.size()));
        terms_.push_back({parent, column});
      }
    }
  }
  if (!shown_.empty()) return;
  fail(ErrorCode::BadOption,
       "With this degree and no includeBias, there would be no columns at all.");
}

Matrix PolynomialFeaturesModel::transform(const Matrix& X) const {
  requireColumns(X.cols(), nFeaturesIn);
  requireRoomFor("The polynomial features", X.rows(), shown_.size());
  Matrix result(X.rows(), nOutputFeatures());
  Vector products = Vector::Ones(std::ssize(terms_));
  for (Index i = 0; i < X.rows(); ++i) {
    const double* x = X.row(i).data();
    for (Index t = 1; t < products.size(); ++t)
      products[t] = products[terms_[t].parent] * x[terms_[t].column];
    for (Index k = 0; k < result.cols(); ++k) result(i, k) = products[shown_[k]];
    if (std::isfinite(products.sum()) || products.allFinite()) continue;
    fail(ErrorCode::Overflow, "The products of row ", i,
         " are too large for 64-bit arithmetic. Scale the columns first, or lower the degree.");
  }
  return result;
}

Matrix PolynomialFeaturesModel::powers() const {
  requireRoomFor("The table of powers", terms_.size(), nFeaturesIn);
  Matrix all = Matrix::Zero(std::ssize(terms_), nFeaturesIn);
  for (Index t = 1; t < all.rows(); ++t) {
    all.row(t) = all.row(terms_[t].parent);
    all(t, terms_[t].column) += 1;
  }
  Matrix result(nOutputFeatures(), nFeaturesIn);
  for (Index k = 0; k < result.rows(); ++k) result.row(k) = all.row(shown_[k]);
  return result;
}

std::vector<std::string> PolynomialFeaturesModel::featureNames(
    const std::optional<std::vector<std::string>>& inputs) const {
  if (inputs && std::ssize(*inputs) != nFeaturesIn) {
    fail(ErrorCode::BadInput, "inputFeatures has ", inputs->size(),
         " names, but needs one for each of the ", nFeaturesIn, " columns.");
  }
  const Matrix table = powers();
  std::vector<std::string> names(shown_.size());
  for (Index k = 0; k < table.rows(); ++k) {
    std::string& name = names[k];
    for (Index j = 0; j < table.cols(); ++j) {
      if (table(k, j) == 0) continue;
      name += sentence(name.empty() ? "" : " ", inputs ? (*inputs)[j] : sentence("x", j));
      if (table(k, j) > 1) name += sentence("^", table(k, j));
    }
    if (shown_[k] == 0) name = "1";
  }
  return names;
}

PolynomialFeaturesTrainer::PolynomialFeaturesTrainer(Options options, Features X)
    : X_(std::move(X)) {
  model_.options = std::move(options);
  model_.nFeaturesIn = static_cast<int>(X_.cols());
  model_.restore();
}

Step PolynomialFeaturesTrainer::step() const {
  Step step{"count", {{"columns", double(model_.nOutputFeatures())}}, Status::Finished};
  const Vector means = X_.dense() ? farMeans(*X_.dense(), model_.options, harmfulLoss) : Vector();
  for (Index j = 0; j < means.size() && step.warnings.empty(); ++j) {
    if (means[j] == 0) continue;
    step.warnings.push_back(
        {"lost-precision",
         sentence("Column ", j,
                  " is far from 0 for its spread, so rounding its powers blurs the curve. Put a "
                  "StandardScaler before PolynomialFeatures.")});
  }
  return step;
}

void registerPolynomialFeatures(Registry& registry) {
  using Model = PolynomialFeaturesModel;
  registry
      .algorithm<PolynomialFeaturesTrainer, Features>(
          "PolynomialFeatures", Role::Transformer, {"X"},
          "Adds the products of the columns, so that a linear model can fit a curve.")
      .query("transform", &Model::transform, {"X"}, "The products, from the lowest degree up.")
      .query("getFeatureNamesOut", &Model::featureNames, {"inputFeatures"},
             "A name for each product, such as 'x0 x1^2'.")
      .property("nOutputFeatures", &Model::nOutputFeatures, "How many columns come out.")
      .property("powers", &Model::powers, "The power of each column in each product.");
}

}  // namespace occam
