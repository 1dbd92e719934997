import { MatrixFactorization } from 'occam-ml';
import { loadFilms, splitRatings } from '../../support/films.js';

export default [
  {
    name: 'MatrixFactorization, 80,000 ratings',
    prepare: () => splitRatings(loadFilms()),
    run: ({ train }) => new MatrixFactorization().fit(train),
    quality: (model, { heldOut }) => `RMSE ${model.evaluate(heldOut, { n: 0 }).rmse.toFixed(3)}`,
    native: 'recommend.svd',
  },
];
