#include <gtest/gtest.h>

#include <map>
#include <string>

#include "occam/base/random.h"
#include "occam/data/features.h"
#include "occam/data/vocabulary.h"

namespace occam {
namespace {

TEST(Vocabulary, NumbersTermsAsAMapWould) {
  Random random(2);
  Vocabulary vocabulary;
  std::map<std::string, int> expected;
  for (int round = 0; round < 20000; ++round) {
    std::string term(random.below(20), '\0');
    for (char& byte : term) byte = static_cast<char>(random.below(2));
    ASSERT_EQ(vocabulary.find(term), expected.contains(term) ? expected[term] : -1);
    ASSERT_EQ(vocabulary.add(term), expected.emplace(term, expected.size()).first->second);
  }
}

TEST(Features, SparseAndDenseGiveTheSameProducts) {
  Random random(3);
  Sparse sparse{7};
  for (int i = 0; i < 9; ++i) {
    for (const int j : random.permutation(7).head(i % 5).eval()) sparse.add(j, random.normal());
    sparse.endRow();
  }
  ASSERT_TRUE(sparse.isWellFormed());
  const Matrix dense = sparse.toDense();
  const Matrix weights = random.normal(2, 7);
  EXPECT_TRUE(Features(sparse).scores(weights).isApprox(Features(dense).scores(weights)));
  EXPECT_TRUE(sparse.transposed().toDense() == dense.transpose());
}

TEST(Random, DrawsFromTheStandardNormal) {
  const Matrix draws = Random(4).normal(200, 200);
  EXPECT_NEAR(draws.mean(), 0, 0.02);
  EXPECT_NEAR(draws.array().square().mean(), 1, 0.03);
}

}  // namespace
}  // namespace occam
