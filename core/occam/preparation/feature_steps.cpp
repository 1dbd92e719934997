#include "occam/preparation/feature_steps.h"

#include <cmath>
#include <span>

#include "occam/algebra/lanes.h"
#include "occam/algebra/logarithm.h"
#include "occam/algebra/moments.h"
#include "occam/base/limits.h"
#include "occam/contract/registry.h"

namespace occam {
namespace {

void requireColumn(const char* option, int column, Index cols) {
  if (column < cols) return;
  fail(ErrorCode::BadOption, option, " names column ", column,
       ", but the columns of X run from 0 to ", cols - 1, ".");
}

// Applies a formula to the chosen columns. `rule` explains why an answer may not be finite.
// `inBulk` does the same to as many cells in a row as it can, and gives their number.
[[clang::minsize]] Matrix mapColumns(Matrix X, const ChosenColumns& columns,
                                     double (*formula)(double, double), double parameter,
                                     const std::string& rule,
                                     Index (*inBulk)(std::span<double>, double) = nullptr) {
  const Index cols = X.cols();
  std::vector<char> isChosen(cols, !columns);
  for (const int column : columns.value_or(std::vector<int>())) {
    requireColumn("columns", column, cols);
    isChosen[column] = true;
  }
  const std::span cells(X.data(), X.size());
  for (Index place = 0; place < X.size(); ++place) {
    if (inBulk && !columns) place += inBulk(cells.subspan(place), parameter);
    if (place == X.size() || !isChosen[place % cols]) continue;
    const double given = cells[place];
    cells[place] = formula(given, parameter);
    if (std::isfinite(cells[place])) continue;
    fail(ErrorCode::BadInput, "X has ", given, " at row ", place / cols, ", column ", place % cols,
         ". ", rule);
  }
  return X;
}

constexpr const char* tooLargeToUndo = "That is too large to undo.";

double shiftedLog(double x, double offset) {
  return offset == 1 ? std::log1p(x) : std::log(x + offset);
}

double shiftedExp(double x, double offset) {
  return offset == 1 ? std::expm1(x) : std::exp(x) - offset;
}

double root(double x, double degree) {
  if (degree == 2) return std::sqrt(x);
  if (degree == 3) return std::cbrt(x);
  const bool isOdd = static_cast<int>(degree) % 2 == 1;
  return x < 0 && isOdd ? -std::pow(-x, 1 / degree) : std::pow(x, 1 / degree);
}

Index takeSquareRoots(std::span<double> values, double /*degree*/) {
  Index done = 0;
  for (; done + 2 <= std::ssize(values) && !inEither(load(&values[done]) < 0); done += 2) {
    auto pair = Eigen::Array2d::Map(&values[done]);
    pair = pair.sqrt();
  }
  return done;
}

double power(double x, double degree) { return std::pow(x, degree); }

std::vector<std::pair<int, int>> listPairs(const RatioOptions& options, Index cols) {
  std::vector<std::pair<int, int>> pairs;
  if (!options.pairs) {
    for (int top = 0; top < cols; ++top) {
      for (int bottom = top + 1; bottom < cols; ++bottom) pairs.emplace_back(top, bottom);
    }
    return pairs;
  }
  for (const std::vector<int>& pair : *options.pairs) {
    if (pair.size() != 2) {
      fail(ErrorCode::BadOption, "pairs[", pairs.size(), "] has a length of ", pair.size(),
           ". Give 2 columns: [numerator, denominator].");
    }
    for (const int column : pair) requireColumn("pairs", column, cols);
    pairs.emplace_back(pair[0], pair[1]);
  }
  return pairs;
}

// Unless it `isWanted`, the table is only checked, and every row's ratios go to the same place.
Matrix withRatios(const Matrix& X, const RatioOptions& options, bool isWanted) {
  const Index cols = X.cols();
  const double added = options.pairs ? options.pairs->size() : cols * (cols - 1.0) / 2;
  requireRoomFor("The table with its ratios", X.rows(), cols + added);
  const auto pairs = listPairs(options, cols);
  Matrix result(isWanted ? X.rows() : 1, cols + std::ssize(pairs));
  for (Index i = 0; i < X.rows(); ++i) {
    const double* row = &X(i, 0);
    double* cell = &result(isWanted ? i : 0, 0);
    if (isWanted) {
      for (Index j = 0; j + 1 < cols; j += 2) store(cell + j, load(row + j));
      cell[cols - 1] = row[cols - 1];
    }
    cell += cols;
    for (const auto& [top, bottom] : pairs) {
      const double ratio = *cell++ = row[top] / row[bottom];
      if (std::isfinite(ratio)) continue;
      fail(ErrorCode::BadInput, "X has ", row[bottom], " at row ", i, ", column ", bottom,
           ", and RatioFeatures cannot divide by that. Swap the pair, or shift the column.");
    }
  }
  return result;
}

template <class Formula>
void addFeatureStep(Registry& registry, const char* name, const char* help) {
  using Model = FeatureStepModel<Formula>;
  auto methods =
      registry.algorithm<FeatureStepTrainer<Formula>, Matrix>(name, Role::Transformer, {"X"}, help);
  methods.query("transform", &Model::transform, {"X"}, "The table with its new features.");
  if constexpr (requires { &Formula::undo; }) {
    methods.query("inverseTransform", &Model::inverseTransform, {"X"}, "The original table.");
  }
}

}  // namespace

void LogOptions::check(Matrix X) const {
  if (columns || !(lowestOf(X) + offset > 0)) apply(std::move(X));
}

Matrix LogOptions::apply(Matrix X) const {
  return mapColumns(std::move(X), columns, &shiftedLog, offset,
                    sentence("LogTransformer takes only values above ", 0 - offset,
                             ". Raise offset, or leave the column out of columns."),
                    &takeLogs);
}

Matrix LogOptions::undo(Matrix X) const {
  return mapColumns(std::move(X), columns, &shiftedExp, offset, tooLargeToUndo);
}

void RootOptions::check(Matrix X) const {
  if (columns || lowestOf(X) < 0) apply(std::move(X));
}

Matrix RootOptions::apply(Matrix X) const {
  return mapColumns(std::move(X), columns, &root, degree,
                    "A negative value has no even root. Choose an odd degree, or leave the column "
                    "out of columns.",
                    degree == 2 ? &takeSquareRoots : nullptr);
}

Matrix RootOptions::undo(Matrix X) const {
  return mapColumns(std::move(X), columns, &power, degree, tooLargeToUndo);
}

void RatioOptions::check(const Matrix& X) const { withRatios(X, *this, false); }

Matrix RatioOptions::apply(const Matrix& X) const { return withRatios(X, *this, true); }

void registerFeatureSteps(Registry& registry) {
  addFeatureStep<LogOptions>(registry, "LogTransformer",
                             "Replaces columns by their logarithms, which tames a long tail.");
  addFeatureStep<RootOptions>(registry, "RootTransformer",
                              "Replaces columns by their roots, which tames a moderate tail.");
  addFeatureStep<RatioOptions>(registry, "RatioFeatures",
                               "Appends ratios of columns, which show up unusual combinations.");
}

}  // namespace occam
