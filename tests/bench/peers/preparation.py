from functools import partial

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.impute import SimpleImputer
from sklearn.preprocessing import FunctionTransformer, MinMaxScaler, OneHotEncoder, StandardScaler

# Validated, since Occam also refuses what is not finite, in both fit and transform.
checked = partial(FunctionTransformer, validate=True)

STEPS = {
    "StandardScaler": StandardScaler(),
    "MinMaxScaler": MinMaxScaler(),
    "LogTransformer": checked(np.log),
    "RootTransformer": checked(np.sqrt),
    "RatioFeatures": checked(lambda X: np.column_stack([X, X[:, 0] / X[:, 1]])),
    "SimpleImputer": SimpleImputer(),
    "OneHotEncoder": OneHotEncoder(sparse_output=False),
    "TfidfVectorizer": TfidfVectorizer(),
}


def step(name, X):
    def quality(result):
        values = result if isinstance(result, np.ndarray) else result.data
        return f"length {np.linalg.norm(values):.1f}"

    return lambda: STEPS[name].fit_transform(X), quality
