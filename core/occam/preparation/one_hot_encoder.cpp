#include "occam/preparation/one_hot_encoder.h"

#include <algorithm>
#include <cmath>

#include "occam/base/limits.h"
#include "occam/contract/registry.h"
#include "occam/preparation/categories.h"

namespace occam {
namespace {

std::string show(const Cell& cell) { return cell ? quote(*cell) : "null"; }

std::string nameOf(const Cell& cell) {
  return cell && std::holds_alternative<std::string>(*cell) ? std::get<std::string>(*cell)
                                                            : show(cell);
}

std::vector<Cell> cellsThatOccur(const Table& X, Index column) {
  const Labels found = categoriesOf(X, column);
  std::vector<Cell> cells(found.classes.begin(), found.classes.end());
  if (found.codes.minCoeff() < 0) cells.emplace_back();
  return cells;
}

void requireListed(const std::vector<Cell>& cells, Index column) {
  std::map<Cell, int> counts;
  for (const Cell& cell : cells) ++counts[cell];
  if (!cells.empty() && counts.size() == cells.size()) return;
  fail(ErrorCode::BadOption, "categories[", column, "] must list at least one, and none twice.");
}

double numberToPass(const Table& X, Index row, Index column) {
  if (!std::isnan(X.numbers(row, column))) return X.numbers(row, column);
  fail(ErrorCode::BadInput, "X has ", show(X.at(row, column)), " at row ", row, ", column ", column,
       ", which is not among the columns to encode. Only finite numbers pass through.");
}

}  // namespace

void OneHotModel::restore() {
  requireIntact(!categories.empty(), "categories");
  blocks_.clear();
  width_ = 0;
  for (const std::vector<Cell>& cells : categories) {
    const int count = static_cast<int>(cells.size());
    const bool drops = options.drop == Drop::First ? count > 0 : options.drop && count == 2;
    Block& block = blocks_.emplace_back(Block{width_, drops});
    for (int k = 0; k < count; ++k) block.placeOf[cells[k]] = k;
    requireIntact(block.placeOf.size() == cells.size(), "categories");
    width_ += count == 0 ? 1 : count - block.dropped;
  }
}

Integers OneHotModel::hotColumns(const Table& X, Index column) const {
  constexpr int unknown = -2;
  const Block& block = blocks_[column];
  const auto outputOf = [&](const Cell& cell) {
    const auto found = block.placeOf.find(cell);
    if (found == block.placeOf.end()) return unknown;
    return found->second < block.dropped ? -1 : block.start + found->second - block.dropped;
  };
  Labels given = categoriesOf(X, column);
  std::vector<int> outputs{outputOf(std::nullopt)};
  for (const Label& label : given.classes) outputs.push_back(outputOf(label));
  for (Index row = 0; row < X.rows(); ++row) {
    const int output = outputs[given.codes[row] + 1];
    if (output == unknown && options.handleUnknown == OnUnknown::Error) {
      fail(ErrorCode::BadInput, "X has ", show(X.at(row, column)), " at row ", row, ", column ",
           column, ", which is not among its categories. handleUnknown: 'ignore' allows it.");
    }
    given.codes[row] = std::max(output, -1);
  }
  return std::move(given.codes);
}

Features OneHotModel::transform(const Table& X) const {
  requireColumns(X.cols(), std::ssize(categories));
  if (!options.sparseOutput) requireRoomFor("Without sparseOutput, the encoding", X.rows(), width_);
  std::vector<Integers> hot(X.cols());
  for (Index j = 0; j < X.cols(); ++j) {
    if (!categories[j].empty()) hot[j] = hotColumns(X, j);
  }
  Sparse encoded{width_};
  for (Index i = 0; i < X.rows(); ++i) {
    for (Index j = 0; j < X.cols(); ++j) {
      if (categories[j].empty()) {
        encoded.add(blocks_[j].start, numberToPass(X, i, j));
      } else if (hot[j][i] >= 0) {
        encoded.add(hot[j][i], 1);
      }
    }
    encoded.endRow();
  }
  if (options.sparseOutput) return encoded;
  return encoded.toDense();
}

Table OneHotModel::inverseTransform(const Matrix& X) const {
  if (X.cols() != width_) {
    fail(ErrorCode::BadInput, "X has ", X.cols(), " columns, but the encoding has ", width_, ".");
  }
  Table table{Matrix::Constant(X.rows(), std::ssize(categories), NAN)};
  for (Index j = 0; j < table.cols(); ++j) {
    const std::vector<Cell>& cells = categories[j];
    const auto& [start, dropped, placeOf] = blocks_[j];
    std::vector<int> words(cells.size(), -1);
    for (Index i = 0; i < X.rows(); ++i) {
      if (cells.empty()) table.numbers(i, j) = X(i, start);
      // All zeros is the dropped category if there is one, and else a gap.
      int hottest = dropped - 1;
      double highest = 0;
      for (int k = dropped; k < std::ssize(cells); ++k) {
        if (X(i, start + k - dropped) > highest) highest = X(i, start + (hottest = k) - dropped);
      }
      const Cell cell = hottest < 0 ? Cell() : cells[hottest];
      if (!cell) continue;
      if (const double* number = std::get_if<double>(&*cell)) {
        table.numbers(i, j) = *number;
      } else {
        if (words[hottest] < 0) words[hottest] = table.addWord(*cell);
        table.setWord(i, j, words[hottest]);
      }
    }
  }
  return table;
}

Texts OneHotModel::featureNames(const std::optional<Texts>& inputFeatures) const {
  if (inputFeatures && inputFeatures->size() != std::ssize(categories)) {
    fail(ErrorCode::BadInput, "inputFeatures has ", inputFeatures->size(),
         " names, but the encoder was fitted on ", categories.size(), " columns.");
  }
  Texts names;
  for (Index j = 0; j < std::ssize(categories); ++j) {
    const std::string column = inputFeatures ? std::string((*inputFeatures)[j]) : sentence("x", j);
    if (categories[j].empty()) names.add(column);
    for (size_t k = blocks_[j].dropped; k < categories[j].size(); ++k) {
      names.add(column + "_" + nameOf(categories[j][k]));
    }
  }
  return names;
}

Step OneHotTrainer::step() {
  const Options& options = model_.options;
  const auto* listed = std::get_if<Categories>(&options.categories);
  if (listed && std::ssize(*listed) != X_.cols()) {
    fail(ErrorCode::BadOption, "categories has ", listed->size(), " lists, but X has ", X_.cols(),
         " columns. Give one for each.");
  }
  std::vector<char> isEncoded(X_.cols(), !options.columns);
  for (const int column : options.columns.value_or(std::vector<int>())) {
    if (column >= X_.cols()) {
      fail(ErrorCode::BadOption, "columns has ", column, ", but X has only ", X_.cols(),
           " columns.");
    }
    isEncoded[column] = 1;
  }
  double count = 0;
  model_.categories.resize(X_.cols());
  for (Index j = 0; j < X_.cols(); ++j) {
    if (!isEncoded[j]) continue;
    if (listed) requireListed((*listed)[j], j);
    model_.categories[j] = listed ? (*listed)[j] : cellsThatOccur(X_, j);
    count += double(model_.categories[j].size());
  }
  model_.restore();
  return {"list", {{"categories", count}}, Status::Finished};
}

void registerOneHotEncoder(Registry& registry) {
  registry
      .algorithm<OneHotTrainer, Table>(
          "OneHotEncoder", Role::Transformer, {"X"},
          "Turns each column of categories into a column of 0 and 1 for each category.")
      .query("transform", &OneHotModel::transform, {"X"},
             "A 1 in the column of each cell's category.")
      .query("inverseTransform", &OneHotModel::inverseTransform, {"encoded"},
             "The categories again. An unknown one comes back as a gap.")
      .query("getFeatureNamesOut", &OneHotModel::featureNames, {"inputFeatures"},
             "A name for each new column, such as x0_red.");
}

}  // namespace occam
