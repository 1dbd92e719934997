// Shapes and data unlike the headline table's: odd widths, no zeros, and classes that overlap.
import { KNeighborsClassifier, SVC } from 'occam-ml';
import { noise, overlapping } from '../shapes.js';
import { classifying, clustering, withCentres } from './distances.js';
import { logistic } from './linear.js';
import { decomposing } from './pca.js';

const sized = (title, rows, cols, more) =>
  `${title}, overlapping, ${rows.toLocaleString('en')} × ${cols}, ${more}`;

function table(rows, cols, classes) {
  const [{ X, y }, test] = [overlapping(rows, cols, classes), overlapping(2000, cols, classes, 2)];
  return { X, y, Xtest: test.X, ytest: test.y };
}

const kMeans = ([rows, cols, k]) => ({
  name: sized('k-means', rows, cols, `k = ${k}`),
  prepare: () => withCentres(overlapping(rows, cols, k), k),
  ...clustering,
});

const classifier =
  (title, Class, native) =>
  ([rows, cols]) => ({
    name: sized(title, rows, cols, '2,000 queries'),
    ...classifying(Class, () => table(rows, cols, 3)),
    native,
  });

export default [
  ...[
    [30_000, 3, 5],
    [30_000, 13, 7],
    [20_000, 47, 25],
  ].map(kMeans),
  ...[
    [20_000, 3],
    [20_000, 11],
    [20_000, 19],
    [20_000, 47],
    [10_000, 601],
  ].map(classifier('5-NN', KNeighborsClassifier, 'distances.neighbors')),
  {
    name: '5-NN, pure noise, 10,000 × 784, 1,000 queries',
    ...classifying(KNeighborsClassifier, () => {
      const [{ X, y }, test] = [noise(10_000, 784, 10), noise(1000, 784, 10, 2)];
      return { X, y, Xtest: test.X, ytest: test.y };
    }),
    browser: ['tensorflow.neighbors'],
    native: 'distances.neighbors',
  },
  ...[
    [5000, 5],
    [5000, 37],
  ].map(classifier('RBF SVM', SVC, 'distances.svm')),
  ...[
    [30_000, 5, 3],
    [30_000, 21, 2],
    [20_000, 47, 5],
    [5000, 601, 10],
  ].map(([rows, cols, classes]) =>
    logistic(sized('Logistic', rows, cols, `${classes} classes`), () => table(rows, cols, classes)),
  ),
  ...[
    [50_000, 7, 2],
    [50_000, 45, 10],
  ].map(([rows, cols, count]) =>
    decomposing(`overlapping, ${rows.toLocaleString('en')} × ${cols}`, count, () =>
      overlapping(rows, cols, 3),
    ),
  ),
];
