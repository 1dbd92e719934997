from sklearn.naive_bayes import MultinomialNB


def multinomial(X, y, Xtest, ytest):
    return lambda: MultinomialNB().fit(X, y), lambda model: f"accuracy {model.score(Xtest, ytest):.3f}"
