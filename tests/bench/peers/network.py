from sklearn.neural_network import MLPClassifier, MLPRegressor


def network(Class, X, y, Xtest, ytest, options):
    model = Class(
        hidden_layer_sizes=options["hiddenLayerSizes"],
        activation=options["activation"],
        max_iter=options["maxIter"],
        batch_size=options["batchSize"],
        n_iter_no_change=options["nIterNoChange"],
        random_state=0,
    )
    return lambda: model.fit(X, y), lambda fitted: f"score {fitted.score(Xtest, ytest):.3f}"


def classifier(**data):
    return network(MLPClassifier, **data)


def regressor(**data):
    return network(MLPRegressor, **data)
