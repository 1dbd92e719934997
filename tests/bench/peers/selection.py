from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, StratifiedKFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

FOLDS = StratifiedKFold(shuffle=True, random_state=0)


def cross_validation(X, y):
    model = make_pipeline(StandardScaler(), LogisticRegression())
    return lambda: cross_val_score(model, X, y, cv=FOLDS), lambda scores: f"accuracy {scores.mean():.3f}"


def grid_search(X, y):
    model = make_pipeline(StandardScaler(), KNeighborsClassifier())
    search = GridSearchCV(model, {"kneighborsclassifier__n_neighbors": range(1, 20, 2)}, cv=FOLDS)
    return lambda: search.fit(X, y), lambda fitted: f"accuracy {fitted.best_score_:.3f}"
