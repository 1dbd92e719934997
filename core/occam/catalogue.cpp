#include "occam/anomaly/gaussian_detector.h"
#include "occam/baseline/dummy.h"
#include "occam/bayes/gaussian_nb.h"
#include "occam/bayes/multinomial_nb.h"
#include "occam/contract/help.h"
#include "occam/contract/registry.h"
#include "occam/control/control.h"
#include "occam/kmeans/kmeans.h"
#include "occam/kmeans/silhouette.h"
#include "occam/linear/linear_regression.h"
#include "occam/linear/logistic_regression.h"
#include "occam/margins/linear_svc.h"
#include "occam/margins/svc.h"
#include "occam/metrics/metrics.h"
#include "occam/neighbors/k_neighbors.h"
#include "occam/network/mlp.h"
#include "occam/pca/pca.h"
#include "occam/preparation/feature_steps.h"
#include "occam/preparation/min_max_scaler.h"
#include "occam/preparation/one_hot_encoder.h"
#include "occam/preparation/plane_features.h"
#include "occam/preparation/polynomial_features.h"
#include "occam/preparation/simple_imputer.h"
#include "occam/preparation/standard_scaler.h"
#include "occam/recommend/content_based.h"
#include "occam/recommend/matrix_factorization.h"
#include "occam/selection/folds.h"
#include "occam/simulate/generators.h"
#include "occam/spam/spam_filter.h"
#include "occam/speech/speech.h"
#include "occam/tables/describe.h"
#include "occam/tables/table_vectorizer.h"
#include "occam/text/count_vectorizer.h"
#include "occam/text/tfidf_vectorizer.h"
#include "occam/translate/translate.h"
#include "occam/trees/decision_tree.h"
#include "occam/trees/random_forest.h"
#include "occam/vision/vision.h"

namespace occam {
namespace {

// All that the twelve foundation labs use. They download a module that has no more than this.
void registerFoundations(Registry& registry) {
  // Linear
  registerLinearRegressors(registry);
  registerLogisticRegression(registry);

  // Neighbours
  registerKNeighbors(registry);

  // Margins
  registerLinearSvc(registry);
  registerSvc(registry);

  // Bayes
  registerMultinomialNb(registry);
  registerGaussianNb(registry);

  // Trees
  registerDecisionTrees(registry);
  registerRandomForests(registry);

  // Networks
  registerMlp(registry);

  // Unsupervised
  registerKMeans(registry);
  registerSilhouette(registry);
  registerPca(registry);

  // Anomalies
  registerGaussianDetector(registry);

  // Preparation
  registerPolynomialFeatures(registry);
  registerStandardScaler(registry);
  registerMinMaxScaler(registry);
  registerFeatureSteps(registry);
  registerPlaneFeatures(registry);
  registerSimpleImputer(registry);
  registerOneHotEncoder(registry);

  // Selection
  registerSplits(registry);
  registerMetrics(registry);

  // Simulation
  registerShapes(registry);
  registerGaussians(registry);
  registerCurve(registry);
  registerDrift(registry);
  registerScenarios(registry);
}

[[maybe_unused]] void registerApplications(Registry& registry) {
  // Text
  registerCountVectorizer(registry);
  registerTfidfVectorizer(registry);
  registerSpamFilter(registry);

  // Tables
  registerTableVectorizer(registry);
  registerDescribeColumns(registry);
  registerBaselines(registry);

  // Recommenders
  registerMatrixFactorization(registry);
  registerContentBasedRecommender(registry);

  // Control
  registerControl(registry);

  // Translation
  registerTranslation(registry);

  // Perception
  registerVision(registry);
  registerSpeech(registry);
}

}  // namespace

#ifdef OCCAM_WITHOUT_HELP
const bool keepsHelp = false;
#else
const bool keepsHelp = true;
#endif

const Registry& catalogue() {
  static const Registry all = [] {
    Registry registry;
    registerFoundations(registry);
#ifndef OCCAM_FOUNDATIONS_ONLY
    registerApplications(registry);
#endif
    return registry;
  }();
  return all;
}

}  // namespace occam
