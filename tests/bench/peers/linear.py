import numpy as np
from scipy.special import logsumexp
from sklearn.linear_model import Lasso, LinearRegression, LogisticRegression, Ridge
from sklearn.preprocessing import PolynomialFeatures
from sklearn.svm import LinearSVC


def regression(Model):
    def peer(X, y):
        y = np.array(y)
        return lambda: Model().fit(X, y), lambda model: f"R² {model.score(X, y):.6f}"

    return peer


least_squares, ridge, lasso = map(regression, [LinearRegression, Ridge, Lasso])


def logistic(X, y, **_):
    y = np.array(y)

    def quality(model):
        # Not log_loss, which clips the probabilities and so forgives the worst mistakes.
        z = model.decision_function(X)
        z = np.column_stack([0 * z, z]) if z.ndim == 1 else z
        losses = logsumexp(z, axis=1) - z[np.arange(len(y)), np.searchsorted(model.classes_, y)]
        return f"cost {losses.mean() + (model.coef_**2).sum() / (2 * len(y)):.6f}"

    return lambda: LogisticRegression().fit(X, y), quality


def svc(X, y):
    y = np.array(y)
    return lambda: LinearSVC().fit(X, y), lambda model: f"accuracy {model.score(X, y):.4f}"


def polynomial(X):
    return lambda: PolynomialFeatures().fit_transform(X), lambda result: f"{result.shape[1]} columns"
