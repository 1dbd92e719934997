from sklearn.decomposition import PCA


def fit(X, count):
    return lambda: PCA(count).fit(X), lambda model: f"retains {model.explained_variance_ratio_.sum():.6f}"
