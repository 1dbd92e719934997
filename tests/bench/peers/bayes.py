from sklearn.naive_bayes import GaussianNB, MultinomialNB


def fitting(Model):
    def peer(X, y, Xtest, ytest):
        return lambda: Model().fit(X, y), lambda model: f"accuracy {model.score(Xtest, ytest):.3f}"

    return peer


multinomial = fitting(MultinomialNB)
gaussian = fitting(GaussianNB)
