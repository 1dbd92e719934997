import {
  GridSearchCV,
  KNeighborsClassifier,
  LogisticRegression,
  MLPClassifier,
  StandardScaler,
  crossValScore,
  makePipeline,
  setWorkerCount,
} from 'occam-ml';
import { loadTable } from '../../support/tables.js';
import { pack, shuttle } from '../data.js';

function table(name) {
  const { X, y } = loadTable(name);
  return { X: pack(X), y };
}

const scaled = (estimator) => makePipeline(new StandardScaler(), estimator);
const mean = (scores) => scores.reduce((sum, score) => sum + score) / scores.length;
const bestScore = (search) => `accuracy ${search.bestScore.toFixed(3)}`;

/** Compare these by the clock: processor time is the same for any number of workers. */
function searchWith(workers) {
  const grid = { alpha: [1e-4, 1e-2, 1], hiddenLayerSizes: [[32], [64]] };
  return {
    name: `GridSearchCV of a network, 30 fits, ${workers} in the pool`,
    prepare() {
      setWorkerCount(workers);
      return table('digits');
    },
    run: ({ X, y }) => new GridSearchCV(new MLPClassifier({ maxIter: 30 }), grid).fitAsync(X, y),
    quality: bestScore,
  };
}

export default [
  {
    name: 'crossValScore, scaled logistic, 58,000 × 9',
    prepare() {
      const { X, y } = shuttle();
      return { X, y: y.map((state) => state === 'Rad.Flow') };
    },
    run: ({ X, y }) => crossValScore(scaled(new LogisticRegression()), X, y),
    quality: (scores) => `accuracy ${mean(scores).toFixed(3)}`,
    native: 'selection.cross_validation',
  },
  {
    name: 'GridSearchCV of scaled k-NN, 50 fits, 569 × 30',
    prepare: () => table('breast-cancer'),
    run({ X, y }) {
      const grid = { kneighborsclassifier__nNeighbors: [1, 3, 5, 7, 9, 11, 13, 15, 17, 19] };
      return new GridSearchCV(scaled(new KNeighborsClassifier()), grid).fit(X, y);
    },
    quality: bestScore,
    native: 'selection.grid_search',
  },
  searchWith(1),
  searchWith(2),
  {
    name: 'Call overhead: predict one row, 1,000 times',
    prepare() {
      const { X, y } = loadTable('iris');
      return { model: new LogisticRegression().fit(X, y), row: X[0] };
    },
    run: ({ model, row }) => Array.from({ length: 1000 }, () => model.predict([row])),
    quality: (answers) => `class ${answers[0][0]}`,
  },
];
