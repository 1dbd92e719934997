import { MultinomialNB } from 'occam-ml';
import { digitPictures } from '../data.js';

export default [
  {
    name: 'MultinomialNB, 10,000 × 784',
    prepare: () => digitPictures(10_000),
    run: ({ X, y }) => new MultinomialNB().fit(X, y),
    quality: (model, { Xtest, ytest }) => `accuracy ${model.score(Xtest, ytest).toFixed(3)}`,
    native: 'bayes.multinomial',
  },
];
