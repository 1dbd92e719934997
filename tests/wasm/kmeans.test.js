import fc from 'fast-check';
import { KMeans, silhouetteSamples, silhouetteScore } from 'occam-ml';
import { expect, test } from 'vitest';
import { expectClose, expectError, fixture } from '../support/expect.js';
import { awkwardPoints, squaredDistance } from '../support/points.js';
import { seeded } from '../support/random.js';
import { loadTable } from '../support/tables.js';

const expected = fixture('kmeans');

test.each(['diabetes', 'breast-cancer'])('equals scikit-learn on %s', (name) => {
  const { X } = loadTable(name);
  const { centres, labels, inertia, nIter, distances, bestInertia } = expected[name];
  const nClusters = centres.length;
  const model = new KMeans({ nClusters, init: X.slice(0, nClusters), tol: 0 }).fit(X);
  expectClose(model.clusterCenters, centres);
  expectClose([model.inertia, -model.score(X), model.nIter], [inertia, inertia, nIter]);
  expectClose(model.labels, labels);
  expectClose(model.transform(X.slice(0, 3)), distances);
  expect(new KMeans({ nClusters }).fit(X).inertia).toBeLessThan(1.005 * bestInertia);
});

test('J never rises, is the cost of its frame, and points go to their nearest centre', () => {
  const options = fc.record({
    nClusters: fc.integer({ min: 1, max: 20 }),
    init: fc.constantFrom('random', 'k-means++'),
    emptyCluster: fc.constantFrom('reseed', 'delete'),
    nInit: fc.constant(2),
  });
  const check = (draw, chosen) => {
    const X = draw(90);
    let previous;
    for (const { phase, metrics, model, status } of new KMeans(chosen).steps(X)) {
      const centres = model.clusterCenters.toArray();
      const costs = X.map((x, i) => squaredDistance(x, centres[model.labels[i]]));
      const cost = costs.reduce((a, b) => a + b) / X.length;
      expect(Math.abs(metrics.cost - cost)).toBeLessThanOrEqual(1e-10 * cost);
      if (phase !== 'seed') expect(metrics.cost).toBeLessThanOrEqual(previous);
      expect(status).not.toBe('iteration-limit');
      previous = metrics.cost;
      if (phase === 'update') continue;
      const isNearest = (x, i) =>
        centres.every((centre) => squaredDistance(x, centre) >= costs[i] * (1 - 1e-14));
      expect(X.every(isNearest)).toBe(true);
      expect(model.predict(X)).toEqual(model.labels);
    }
  };
  fc.assert(fc.property(awkwardPoints, options, check));
});

test('the last frame shows the best start', () => {
  const frames = [...new KMeans({ nClusters: 6, init: 'random' }).steps(loadTable('iris').X)];
  expect(frames.slice(0, 4).map(({ phase }) => phase)).toEqual([
    'seed',
    'update',
    'assign',
    'update',
  ]);
  expect(frames.at(-1).metrics.restart).toBe(9);
  expect(frames.at(-1).metrics.cost).toBe(Math.min(...frames.map(({ metrics }) => metrics.cost)));
});

test('finds every one of 25 blobs by default', () => {
  for (let seed = 0; seed < 10; seed++) {
    const { normal } = seeded(seed);
    const X = Array.from({ length: 1000 }, (_, i) => [
      8 * (i % 5) + normal(),
      8 * Math.floor((i % 25) / 5) + normal(),
    ]);
    expect(new KMeans({ nClusters: 25, randomState: seed }).fit(X).inertia).toBeLessThan(2200);
  }
});

test('an empty cluster is re-seeded, or deleted', () => {
  const options = { nClusters: 3, init: [4, 0, 1] };
  const model = new KMeans(options).fit([1, 2, 3]);
  expect(new Set(model.labels).size).toBe(3);
  expect(model.predict([1, 2, 3])).toEqual(model.labels);
  const smaller = new KMeans({ ...options, emptyCluster: 'delete' }).fit([1, 2, 3]);
  expectClose(smaller.clusterCenters, [3, 1.5]);
});

test.each(['k-means++', 'random', [7, 8, 9]])('too few distinct points warn (%s)', (init) => {
  const model = new KMeans({ nClusters: 3, init }).fit([0.1, 0.1, 0.7, 0.7]);
  expect(model.inertia).toBe(0);
  expect(model.warnings.map(({ code }) => code)).toEqual(['too-few-points']);
});

test('a start far away costs no digits', () => {
  const model = new KMeans({ nClusters: 1, init: [1e15] }).fit([0.1, 0.2, 0.6]);
  expectClose([model.clusterCenters, model.inertia], [0.3, 0.14], 1e-14);
});

test('wrong shapes and scales are refused', () => {
  expectError(() => new KMeans({ nClusters: 5 }).fit([1, 2]), 'bad-input', /5.*2/);
  expectError(() => new KMeans({ nClusters: 2, init: [1] }).fit([1, 2]), 'bad-option', 'init');
  expectError(() => new KMeans({ nClusters: 1 }).fit([[1, 2]]).predict([[1]]), 'bad-input', /1.*2/);
  expectError(() => new KMeans({ nClusters: 2 }).fit([1e200, 2]), 'overflow', 'Rescale');
});

test('silhouettes equal those of scikit-learn', () => {
  const { X, y } = loadTable('breast-cancer');
  expectClose(silhouetteSamples(X, y).slice(0, 20), expected.samples);
  for (const [metric, score] of Object.entries(expected.scores)) {
    expectClose(silhouetteScore(X, y, { metric }), score);
  }
  expectClose(silhouetteSamples([1e9, 1e9 + 1, 1e9 + 4], ['a', 'a', 'b']), [3 / 4, 2 / 3, 0]);
  expectError(() => silhouetteScore([1, 2, 3], [0, 0, 0]), 'bad-input', 'at least 2');
});
