import { GaussianNB, MultinomialNB } from 'occam-ml';
import { digitPictures } from '../data.js';

export default Object.entries({ multinomial: MultinomialNB, gaussian: GaussianNB }).map(
  ([peer, Model]) => ({
    name: `${Model.schema.name}, 10,000 × 784`,
    prepare: () => digitPictures(10_000),
    run: ({ X, y }) => new Model().fit(X, y),
    quality: (model, { Xtest, ytest }) => `accuracy ${model.score(Xtest, ytest).toFixed(3)}`,
    native: `bayes.${peer}`,
  }),
);
