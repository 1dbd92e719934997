import numpy as np
from sklearn.linear_model import Lasso, LinearRegression, LogisticRegression, Ridge
from sklearn.metrics import log_loss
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
        return f"cost {log_loss(y, model.predict_proba(X)) + (model.coef_**2).sum() / (2 * len(y)):.6f}"

    return lambda: LogisticRegression().fit(X, y), quality


def svc(X, y):
    y = np.array(y)
    return lambda: LinearSVC().fit(X, y), lambda model: f"accuracy {model.score(X, y):.4f}"


def polynomial(X):
    return lambda: PolynomialFeatures().fit_transform(X), lambda result: f"{result.shape[1]} columns"
