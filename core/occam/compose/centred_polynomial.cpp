#include "occam/compose/centred_polynomial.h"

#include <utility>

#include "occam/linear/linear_regression.h"
#include "occam/preparation/polynomial_features.h"

namespace occam {
namespace {

// Up to this, nine digits of a prediction are left.
constexpr double bearableLoss = 1e7;

// The coefficient of x^part in (x − origin)^whole, by the binomial theorem in each column.
double shareOf(const double* part, const double* whole, const Vector& origin) {
  double share = 1;
  for (Index j = 0; j < origin.size(); ++j) {
    if (part[j] > whole[j]) return 0;
    for (int k = 1; k <= whole[j] - part[j]; ++k) share *= -origin[j] * (part[j] + k) / k;
  }
  return share;
}

}  // namespace

void CentredPolynomial::chooseOrigin(const Value& X, Value ofPowers, Value ofRegression) {
  const auto powers = Codec<PolynomialFeaturesOptions>::decode(ofPowers);
  const auto fitting = Codec<LinearRegressionOptions>::decode(ofRegression);
  const bool hasEveryLowerTerm =
      powers.degrees().first <= 1 && (fitting.fitIntercept || powers.includeBias);
  const bool isPlain = !fitting.positive && fitting.solver != RegressionSolver::GradientDescent;
  if (hasEveryLowerTerm && isPlain && X.get<Matrix>()) {
    origin = farMeans(*X.get<Matrix>(), powers, bearableLoss);
  }
}

Value CentredPolynomial::centre(Value X) const {
  check(X, Codec<Matrix>::type(), "X", ErrorCode::BadInput);
  Matrix rows = Codec<Matrix>::decode(X);
  requireColumns(rows.cols(), origin.size());
  for (Index i = 0; i < rows.rows(); ++i) {
    for (Index j = 0; j < rows.cols(); ++j) rows(i, j) -= origin[j];
  }
  return rows;
}

Part CentredPolynomial::expanded(const Part& powers, Value ofRegression) const {
  Value table = powers.call("powers", Value::List());
  const Matrix& exponents = table.as<Matrix>();
  Value saved = regression.encode();
  Value& fields = *saved.find("fields");
  auto& coef = fields.find("coef")->as<Vector>();
  const Vector centred = coef;
  const Vector none = Vector::Zero(origin.size());
  const auto gather = [&](const double* term) {
    double sum = 0;
    for (Index k = 0; k < centred.size(); ++k) {
      sum += centred[k] * shareOf(term, &exponents(k, 0), origin);
    }
    return sum;
  };
  // A column of ones comes first. Beside an intercept, it keeps its coefficient of 0.
  const bool hasIntercept = fields.find("hasIntercept")->as<bool>();
  const bool skipsOnes = hasIntercept && shareOf(exponents.data(), none.data(), origin) != 0;
  for (Index k = skipsOnes ? 1 : 0; k < coef.size(); ++k) coef[k] = gather(&exponents(k, 0));
  if (hasIntercept) fields.find("intercept")->as<double>() += gather(none.data());
  return Part::restore(*regression.algorithm, std::move(ofRegression), std::move(saved));
}

Value CentredPolynomial::encode() const {
  Value::Record saved;
  saved.push_back({"origin", origin});
  saved.push_back({"regression", regression.encode()});
  return saved;
}

void CentredPolynomial::restore(const Algorithm& algorithm, Value ofRegression, Value saved) {
  Value* means = saved.find("origin");
  Value* fit = saved.find("regression");
  requireIntact(means && means->get<Vector>() && fit, "centred polynomial");
  origin = std::move(means->as<Vector>());
  regression = Part::restore(algorithm, std::move(ofRegression), std::move(*fit));
}

}  // namespace occam
