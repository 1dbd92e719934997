# How each source is compiled for WebAssembly. One that is in neither list is compiled for size alone.

# The innermost loops: for speed alone.
set(kernel_patterns
  algebra/decay algebra/gram algebra/householder algebra/logarithm algebra/moments
  algebra/precise_sum algebra/product algebra/symmetric_eigen
  data/sparse data/vocabulary
  distance/*
  kmeans/clusters kmeans/nearest_centres
  linear/row_kernels linear/loss
  margins/kernel margins/landmarks margins/smo margins/linear_svc_dual
  neighbors/kd_tree neighbors/neighbor_search
  network/activation network/mini_batch_solver network/network
  recommend/row_solver
  spam/feature_reader spam/weighting
  text/bag text/term_cache text/tokenizer
  trees/descent trees/rank_sorter trees/splitter)

# Other work on whole arrays: vectorised, but not unrolled.
set(numeric_patterns
  algebra/*
  anomaly/*
  base/probability base/random
  bayes/*
  contract/check
  control/dqn control/q_learning control/q_network control/road
  data/features data/labels
  kmeans/seeding kmeans/silhouette
  linear/coordinate_descent linear/curvature linear/design_matrix linear/gradient_descent
  linear/lasso_solver linear/linear_cost linear/newton
  margins/examples margins/free_set margins/kernel_cache margins/spectrum
  margins/svc_model
  neighbors/shadows
  network/cost network/mlp_model network/scaling
  optimize/*
  pca/principal_axes
  preparation/feature_steps preparation/polynomial_features preparation/standard_scaler
  recommend/alternating_least_squares recommend/factor_descent recommend/prior recommend/ranking
  recommend/ratings recommend/sparse_svd recommend/viewing
  spam/scorers spam/spam_trainer
  speech/cepstrum speech/fourier speech/mixture speech/warping
  text/count_vectorizer text/terms text/tfidf_vectorizer text/unicode
  translate/bigrams translate/diagonal translate/model_one translate/sentences
  trees/bootstrap trees/criteria trees/node_sample trees/packed_trees trees/ranked_columns
  trees/running_median trees/tree_grower trees/trees
  vision/box vision/hog vision/picture vision/window)
