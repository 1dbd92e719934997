#include <gtest/gtest.h>

#include <cmath>
#include <vector>

#include "occam/network/cost.h"

namespace occam::network {
namespace {

template <class Scalar>
void checkProducts(double tolerance) {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const Index rows = 1 + random.below(11);
    const Index depth = 1 + random.below(round % 10 == 0 ? 600 : 20);
    const Index width = 4 + 4 * random.below(20);
    const double density = random.uniform();
    MatrixOf<Scalar> A = random.normal(rows, depth).cast<Scalar>();
    for (Scalar& value : A.reshaped()) value *= random.uniform() < density;
    const MatrixOf<Scalar> flipped = A.transpose();
    const MatrixOf<Scalar> B = random.normal(depth, width).cast<Scalar>();
    MatrixOf<Scalar> C = random.normal(rows, width).cast<Scalar>();
    const MatrixOf<Scalar> expected = C + A.lazyProduct(B);
    MatrixOf<Scalar> again = C;
    addProduct<Scalar>({A.data(), rows, depth, depth}, B.data(), C.data(), width);
    addProduct(Strided<Scalar>{flipped.data(), depth, rows, rows}.transposed(), B.data(),
               again.data(), width);
    EXPECT_LT((C - expected).cwiseAbs().maxCoeff(), tolerance);
    EXPECT_TRUE(again == C);
  }
}

TEST(NetworkProduct, EqualsThePlainProduct) {
  checkProducts<float>(1e-3);
  checkProducts<double>(1e-11);
}

template <class Scalar>
void checkActivations(double tolerance) {
  std::vector<Scalar> inputs{0, Scalar(1e-20), Scalar(1e30), Scalar(-1e30)};
  for (int i = -1000; i < 1000; ++i) inputs.push_back(Scalar(i * 0.0473));
  std::vector<Scalar> tanhs = inputs;
  std::vector<Scalar> logistics = inputs;
  activate(Activation::Tanh, tanhs.data(), std::ssize(inputs));
  activate(Activation::Logistic, logistics.data(), std::ssize(inputs));
  for (size_t i = 0; i < inputs.size(); ++i) {
    const double z = inputs[i];
    EXPECT_NEAR(tanhs[i], std::tanh(z), tolerance * std::abs(std::tanh(z))) << z;
    EXPECT_NEAR(logistics[i], 1 / (1 + std::exp(-z)), tolerance) << z;
  }
}

TEST(NetworkActivation, EqualsTheStandardLibrary) {
  checkActivations<float>(4e-7);
  checkActivations<double>(1e-15);
}

void checkGradient(const std::vector<int>& hidden, Activation activation, Loss loss,
                   Penalty penalty, Index rowCount) {
  Random random(3);
  std::vector<int> sizes{3};
  sizes.insert(sizes.end(), hidden.begin(), hidden.end());
  sizes.push_back(loss == Loss::Softmax ? 3 : 1);
  Weights weights = randomWeights(sizes, activation, random);
  weights.coefs[0] = random.normal(sizes[0], sizes[1]);
  const Matrix X = random.normal(rowCount, 3);
  Vector y(rowCount);
  for (double& target : y) target = random.below(loss == Loss::Logistic ? 2 : 3);
  const std::vector<int> rows = allRows(rowCount);

  Problem<double> problem{{weights, activation}, loss, X, y};
  Vector& theta = problem.network.parameters();
  Vector gradient(theta.size());
  Vector unused(theta.size());
  problem.backpropagate(rows, penalty, gradient.data());
  for (Index j = 0; j < theta.size(); ++j) {
    const double value = theta[j];
    const auto costAt = [&](double shift) {
      theta[j] = value + shift;
      return problem.backpropagate(rows, penalty, unused.data()).total();
    };
    const double difference = (costAt(1e-6) - costAt(-1e-6)) / 2e-6;
    theta[j] = value;
    ASSERT_NEAR(gradient[j], difference, 1e-7) << "parameter " << j;
  }

  Problem<float> single{{weights, activation}, loss, X.cast<float>(), y};
  Eigen::VectorXf rounded(theta.size());
  single.backpropagate(rows, penalty, rounded.data());
  EXPECT_LT((rounded.cast<double>() - gradient).norm(), 1e-5 * gradient.norm());
}

TEST(NetworkGradient, EqualsDifferences) {
  for (const Loss loss : {Loss::Squared, Loss::Logistic, Loss::Softmax}) {
    for (const Penalty penalty : {Penalty{}, Penalty{.l2 = 0.7}, Penalty{.l1 = 0.3}}) {
      for (const Activation activation :
           {Activation::Relu, Activation::Tanh, Activation::Logistic, Activation::Identity}) {
        checkGradient({5, 2}, activation, loss, penalty, 7);
      }
      checkGradient({}, Activation::Relu, loss, penalty, rowsAtOnce + 1);
    }
  }
}

}  // namespace
}  // namespace occam::network
