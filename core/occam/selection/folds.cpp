#include "occam/selection/folds.h"

#include <algorithm>
#include <utility>

#include "occam/base/limits.h"
#include "occam/contract/registry.h"

namespace occam {
namespace {

// The rows of each class. Classes come as they first appear, so that their names do not matter.
std::vector<std::vector<int>> groupRows(const Integers& order, const Labels* strata) {
  std::vector<std::vector<int>> groups;
  std::vector<int> groupOf(strata ? strata->classCount() : 1, -1);
  for (const int row : order) {
    int& group = groupOf[strata ? strata->codes[row] : 0];
    if (group < 0) {
      group = static_cast<int>(groups.size());
      groups.emplace_back();
    }
    groups[group].push_back(row);
  }
  return groups;
}

struct FoldOptions {
  int nSplits = 5;
  Shuffling shuffling;

  void declare(OptionList& option) {
    option("nSplits", nSplits, atLeast(2), "How many folds.");
    shuffling.declare(option);
  }
};

std::vector<Split> listFolds(Index rows, const Labels* strata, const FoldOptions& options) {
  requireRoomFor("The folds", options.nSplits, rows);
  const Folds folds(rows, options.nSplits, strata, options.shuffling);
  std::vector<Split> splits(folds.count());
  for (int fold = 0; fold < folds.count(); ++fold) splits[fold] = folds[fold];
  return splits;
}

std::vector<Split> kFold(const std::variant<int, Table>& X, const FoldOptions& options) {
  const auto* table = std::get_if<Table>(&X);
  return listFolds(table ? table->rows() : std::get<int>(X), nullptr, options);
}

std::vector<Split> stratifiedKFold(const Labels& y, const FoldOptions& options) {
  return listFolds(y.size(), &y, options);
}

}  // namespace

Folds::Folds(Index rows, int count, const Labels* strata, const Shuffling& shuffling)
    : count_(count) {
  if (count > rows) {
    fail(ErrorCode::BadInput, "There are ", rows, " examples, too few for ", count,
         " folds. Each fold needs at least one.");
  }
  foldOfRow_.resize(rows);
  int firstFold = 0;
  for (const std::vector<int>& group : groupRows(shuffling.order(rows), strata)) {
    const int size = static_cast<int>(group.size());
    // Each fold gets its number of cards as one run of rows, as in scikit-learn.
    for (int fold = 0, next = 0; next < size; ++fold) {
      const bool getsOneMore = (fold - firstFold + count) % count < size % count;
      for (int left = size / count + getsOneMore; left > 0; --left)
        foldOfRow_[group[next++]] = fold;
    }
    firstFold = (firstFold + size) % count;
  }
}

Folds::Folds(Index rows, std::vector<Split> listed)
    : count_(static_cast<int>(listed.size())), listed_(std::move(listed)) {
  if (count_ == 0) fail(ErrorCode::BadOption, "cv lists no folds. Give at least one.");
  for (int fold = 0; fold < count_; ++fold) {
    for (const Integers* part : {&listed_[fold].train, &listed_[fold].test}) {
      if (part->size() > 0 && part->minCoeff() >= 0 && part->maxCoeff() < rows) continue;
      fail(ErrorCode::BadOption, "cv[", fold,
           "] must list some rows to train on and some to test, "
           "each from 0 to ",
           rows - 1, ".");
    }
  }
}

Split Folds::operator[](int fold) const {
  if (!listed_.empty()) return listed_[fold];
  const Index rows = foldOfRow_.size();
  const Index testCount = (foldOfRow_.array() == fold).count();
  Split split{Integers(rows - testCount), Integers(testCount)};
  for (int row = 0, trained = 0, tested = 0; row < rows; ++row) {
    (foldOfRow_[row] == fold ? split.test[tested++] : split.train[trained++]) = row;
  }
  return split;
}

void registerSplits(Registry& registry) {
  registry.function("splitIndices", &splitIndices, {"count", "options"},
                    "The rows that trainTestSplit puts in each part.");
  registry.function("kFold", &kFold, {"X", "options"},
                    "The rows of each fold, given the examples or their number.");
  registry.function("stratifiedKFold", &stratifiedKFold, {"y", "options"},
                    "The rows of each fold, with each class spread evenly over the folds.");
}

}  // namespace occam
