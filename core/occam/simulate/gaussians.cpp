#include <cmath>

#include "occam/base/limits.h"
#include "occam/contract/registry.h"
#include "occam/simulate/generators.h"
#include "occam/simulate/sample.h"

// Blobs, clouds and plain random numbers.

namespace occam {
namespace {

struct BlobsOptions : SampleOptions {
  std::variant<int, Matrix> centers = 3;
  int nFeatures = 2;
  std::variant<double, Vector> clusterStd = 1.0;

  void declare(OptionList& option) {
    SampleOptions::declare(option);
    option("centers", centers,
           "How many centres to place, well apart, in [−10, 10], or the centres themselves.");
    option("nFeatures", nFeatures, atLeast(1), "How many columns, unless the centres are given.");
    option("clusterStd", clusterStd, atLeast(0),
           "The standard deviation of all blobs, or of each.");
  }
};

struct Blobs : ClassSample {
  Matrix centers;

  void declare(FieldList& field) {
    ClassSample::declare(field);
    field("centers", centers, "The centre of each blob.");
  }
};

// Draws each centre until it is clear of the others. Every miss asks for a little less room.
Matrix placeCenters(int count, int features, Random& random) {
  constexpr int mostCenters = 10'000;
  constexpr double reach = 10;
  if (count < 1 || count > mostCenters) {
    fail(ErrorCode::BadOption, "centers is ", count, ". It must be from 1 to ", mostCenters,
         ", or a matrix.");
  }
  requireRoomFor("The centres", count, features);
  Matrix centers(count, features);
  for (int k = 0; k < count; ++k) {
    double room = 1.5 * reach / std::pow(count, 1.0 / features);
    for (bool isClear = false; !isClear; room *= 0.99) {
      for (double& value : centers.row(k)) value = random.uniform(-reach, reach);
      isClear = true;
      for (int other = 0; other < k && isClear; ++other) {
        isClear = (centers.row(k) - centers.row(other)).norm() >= room;
      }
    }
  }
  return centers;
}

Vector spreadOfEach(const std::variant<double, Vector>& clusterStd, Index count) {
  if (const auto* shared = std::get_if<double>(&clusterStd))
    return Vector::Constant(count, *shared);
  const auto& spreads = std::get<Vector>(clusterStd);
  if (spreads.size() != count) {
    fail(ErrorCode::BadOption, "clusterStd has ", spreads.size(), " values, but there are ", count,
         " centres. Give one number, or one for each centre.");
  }
  return spreads;
}

Blobs makeBlobs(const BlobsOptions& options) {
  Draws draws(options.randomState);
  Blobs blobs;
  const auto* given = std::get_if<Matrix>(&options.centers);
  blobs.centers =
      given ? *given : placeCenters(std::get<int>(options.centers), options.nFeatures, draws.place);
  const Index count = blobs.centers.rows();
  if (count == 0) fail(ErrorCode::BadOption, "centers is empty. At least one centre is needed.");
  const Vector spreads = spreadOfEach(options.clusterStd, count);
  requireRoomFor("X", options.nSamples, blobs.centers.cols());
  blobs.X = draws.noise.normal(options.nSamples, blobs.centers.cols());
  blobs.y = draws.order.permutation(options.nSamples);
  for (Index i = 0; i < options.nSamples; ++i) {
    const int k = blobs.y[i] %= count;
    blobs.X.row(i) = blobs.centers.row(k) + spreads[k] * blobs.X.row(i);
  }
  return blobs;
}

struct CloudOptions : NoisyOptions {
  double correlation = 0.8;
  int nFeatures = 2;

  void declare(OptionList& option) {
    NoisyOptions::declare(option);
    option("correlation", correlation, atLeast(-1).atMost(1),
           "The correlation of each column with the next, before noise.");
    option("nFeatures", nFeatures, atLeast(1), "How many columns.");
  }
};

struct Cloud {
  Matrix X;

  void declare(FieldList& field) { field("X", X, "The examples, one to a row."); }
};

// Each column leans on the one before it, which is a valid covariance for any correlation.
Cloud makeCloud(const CloudOptions& options) {
  requireRoomFor("X", options.nSamples, options.nFeatures);
  Draws draws(options.randomState);
  Matrix X = draws.place.normal(options.nSamples, options.nFeatures);
  const double shared = options.correlation;
  const double own = std::sqrt(1 - shared * shared);
  for (Index j = 1; j < X.cols(); ++j) X.col(j) = shared * X.col(j - 1) + own * X.col(j);
  X += options.noise * draws.noise.normal(X.rows(), X.cols());
  return {std::move(X)};
}

struct RandomMatrixOptions {
  int rows = 1;
  int cols = 1;
  Seed randomState = 0;

  void declare(OptionList& option) {
    option("rows", rows, atLeast(1), "How many rows.");
    option("cols", cols, atLeast(1), "How many columns.");
    option("randomState", randomState, "The seed. The same seed gives the same numbers.");
  }
};

Matrix randomNormal(const RandomMatrixOptions& options) {
  requireRoomFor("The matrix", options.rows, options.cols);
  return Random(options.randomState).normal(options.rows, options.cols);
}

Matrix randomUniform(const RandomMatrixOptions& options) {
  requireRoomFor("The matrix", options.rows, options.cols);
  // A stream apart from randomNormal's, so that the two are independent under one seed.
  Random random(options.randomState, 1);
  Matrix values(options.rows, options.cols);
  for (Index i = 0; i < values.size(); ++i) values.data()[i] = random.uniform();
  return values;
}

}  // namespace

void registerGaussians(Registry& registry) {
  registry.function("makeBlobs", &makeBlobs, {"options"}, "Round Gaussian clusters of equal size.");
  registry.function("makeCloud", &makeCloud, {"options"},
                    "A Gaussian cloud about the origin, with correlated columns of variance 1.");
  registry.function("randomNormal", &randomNormal, {"options"},
                    "A matrix of draws from the standard normal distribution.");
  registry.function("randomUniform", &randomUniform, {"options"},
                    "A matrix of uniform draws from [0, 1).");
}

}  // namespace occam
