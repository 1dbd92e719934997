from sklearn.mixture import GaussianMixture


def gaussian(X, covariance):
    # One round fits a single Gaussian exactly, and this start spares it a run of k-means.
    model = GaussianMixture(covariance_type=covariance, max_iter=1, init_params="random_from_data")
    return lambda: model.fit(X).score_samples(X), lambda scores: f"lowest log p {scores.min():.2f}"
