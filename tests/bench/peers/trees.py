from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor


def fitting(Model):
    def peer(X, y, Xtest=None, ytest=None):
        test = (X, y) if Xtest is None else (Xtest, ytest)
        return lambda: Model(random_state=0).fit(X, y), lambda model: f"score {model.score(*test):.3f}"

    return peer


forest = fitting(RandomForestClassifier)
regression = fitting(RandomForestRegressor)
tree = fitting(DecisionTreeClassifier)
regression_tree = fitting(DecisionTreeRegressor)


def forest_grid(X, y, grid):
    def work():
        return RandomForestClassifier(random_state=0).fit(X, y).predict(grid)

    return work, lambda labels: f"class 1 on {labels.mean():.3f}"
