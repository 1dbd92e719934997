import { MLPClassifier, MLPRegressor } from 'occam-ml';
import { holdOut, loadTable } from '../../support/tables.js';
import { digitPictures, pack, plane } from '../data.js';

/** Both sides run every epoch, so that they do the same work. */
function workload(name, Class, prepare, hiddenLayerSizes, maxIter, batchSize, activation = 'relu') {
  const options = { hiddenLayerSizes, activation, maxIter, batchSize, nIterNoChange: maxIter };
  return {
    name: `${Class.schema.name} ${name}, ${maxIter} epochs, batch ${batchSize}`,
    prepare: () => ({ ...prepare(), options }),
    run: ({ X, y }) => new Class(options).fit(X, y),
    quality(model, { X, y, Xtest, ytest, seeds = 1 }) {
      let total = model.score(Xtest, ytest);
      for (let randomState = 1; randomState < seeds; randomState++) {
        total += new Class({ ...options, randomState }).fit(X, y).score(Xtest, ytest);
      }
      return `score ${(total / seeds).toFixed(3)}${seeds > 1 ? `, mean of ${seeds} seeds` : ''}`;
    },
    native: Class === MLPClassifier ? 'network.classifier' : 'network.regressor',
  };
}

function points() {
  const [{ X, y }, test] = [plane(500), plane(5000)];
  return { X, y, Xtest: test.X, ytest: test.y, seeds: 10 };
}

/** Columns in [0, 1], since the peer needs scaled data. */
function table(name, scaleTarget = (value) => value) {
  const { X: raw, y: targets } = loadTable(name);
  const largest = raw[0].map((_, j) => Math.max(1e-9, ...raw.map((row) => row[j])));
  const { X, y, Xtest, ytest } = holdOut({
    X: raw.map((row) => row.map((value, j) => value / largest[j])),
    y: targets.map(scaleTarget),
  });
  return { X: pack(X), y, Xtest: pack(Xtest), ytest };
}

const houses = () => table('houses', (price) => price / 1e5);

const headline = { isHeadline: true, browser: ['tensorflow.network'] };

export default [
  {
    ...workload(
      '784-128-10, 10,000 rows',
      MLPClassifier,
      () => digitPictures(10_000),
      [128],
      5,
      64,
    ),
    ...headline,
  },
  { ...workload('2-8-8-1, 500 rows', MLPClassifier, points, [8, 8], 100, 10, 'tanh'), ...headline },
  workload('30-100-1, 455 rows', MLPClassifier, () => table('breast-cancer'), [100], 100, 200),
  workload('64-50-50-10, 1,437 rows', MLPClassifier, () => table('digits'), [50, 50], 50, 200),
  workload('9-100-1, 2,344 rows', MLPRegressor, houses, [100], 50, 200),
];
