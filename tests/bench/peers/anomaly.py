from sklearn.mixture import GaussianMixture
from sklearn.preprocessing import StandardScaler


def gaussian(X, covariance):
    # One round fits a single Gaussian exactly, and this start spares it a run of k-means.
    model = GaussianMixture(covariance_type=covariance, max_iter=1, init_params="random_from_data")
    return lambda: model.fit(X).score_samples(X), lambda scores: f"lowest log p {scores.min():.2f}"


def standard_scaler(X):
    return lambda: StandardScaler().fit_transform(X), lambda Z: f"first value {Z[0, 0]:.6f}"
