#include "occam/text/tfidf_vectorizer.h"

#include "occam/contract/registry.h"

namespace occam {

void normalizeRows(Sparse& matrix, RowNorm norm) {
  for (Index i = 0; i < matrix.rows(); ++i) {
    const int begin = matrix.indptr[i];
    Eigen::Map<Vector> row(matrix.data.data() + begin, matrix.indptr[i + 1] - begin);
    const double length = norm == RowNorm::L2 ? row.norm() : row.lpNorm<1>();
    if (length > 0) row *= 1 / length;
  }
}

void TfidfModel::restore() {
  counter.options = options.counting;
  counter.restore();
  requireIntact(idf.size() == counter.vocabulary.size(), "terms and weights");
}

Sparse TfidfModel::transform(const Texts& texts) const {
  Sparse weights = counter.transform(texts);
  for (size_t k = 0; k < weights.data.size(); ++k) {
    if (options.sublinearTf) weights.data[k] = sublinear(weights.data[k]);
    weights.data[k] *= idf[weights.indices[k]];
  }
  if (options.norm) normalizeRows(weights, *options.norm);
  return weights;
}

TfidfModel TfidfTrainer::model() const {
  Model model{options_, counter_.model()};
  const Vocabulary& terms = model.counter.vocabulary;
  model.idf = Vector::Ones(terms.size());
  if (!options_.useIdf) return model;
  for (Index j = 0; j < terms.size(); ++j) {
    model.idf[j] = inverseDocumentFrequency(counter_.documentFrequency(terms[j]),
                                            counter_.documentsRead(), options_.smoothIdf);
  }
  return model;
}

void registerTfidfVectorizer(Registry& registry) {
  registry
      .algorithm<TfidfTrainer, Texts>(
          "TfidfVectorizer", Role::Transformer, {"texts"},
          "Turns each text into a bag of words, weighted so that rare terms count for more.")
      .query("transform", &TfidfModel::transform, {"texts"},
             "A sparse row of weights for each text.")
      .query("getFeatureNamesOut", &TfidfModel::featureNames, {}, "The term of each column.");
}

}  // namespace occam
