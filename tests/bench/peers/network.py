from sklearn.base import clone
from sklearn.neural_network import MLPClassifier, MLPRegressor


def network(Class, X, y, Xtest, ytest, options, seeds=1):
    model = Class(
        hidden_layer_sizes=options["hiddenLayerSizes"],
        activation=options["activation"],
        max_iter=options["maxIter"],
        batch_size=options["batchSize"],
        n_iter_no_change=options["nIterNoChange"],
        random_state=0,
    )

    def quality(fitted):
        others = [clone(model).set_params(random_state=seed).fit(X, y) for seed in range(1, seeds)]
        mean = sum(each.score(Xtest, ytest) for each in [fitted, *others]) / seeds
        return f"score {mean:.3f}" + (f", mean of {seeds} seeds" if seeds > 1 else "")

    return lambda: model.fit(X, y), quality


def classifier(**data):
    return network(MLPClassifier, **data)


def regressor(**data):
    return network(MLPRegressor, **data)
