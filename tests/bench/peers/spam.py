from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB


def counts_and_bayes(texts, labels):
    def work():
        counts = CountVectorizer().fit_transform(texts)
        return counts, MultinomialNB().fit(counts, labels)

    return work, lambda result: f"training accuracy {result[1].score(result[0], labels):.3f}"
