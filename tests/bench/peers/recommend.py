from surprise import SVD, Dataset, Reader, accuracy


def triples(data):
    return list(zip(data["users"], data["items"], data["ratings"]))


def svd(train, heldOut):
    # Building Surprise's training set is left out of its time.
    trainset = Dataset(Reader(rating_scale=(0.5, 5))).construct_trainset([(*row, None) for row in triples(train)])

    def quality(model):
        return f"RMSE {accuracy.rmse(model.test(triples(heldOut)), verbose=False):.3f}"

    return lambda: SVD(random_state=0).fit(trainset), quality
