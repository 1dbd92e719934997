import fc from 'fast-check';
import { GaussianAnomalyDetector, f1Score, load } from 'occam-ml';
import { describe, expect, test } from 'vitest';
import { expectClose, expectError, fixture } from '../support/expect.js';
import { seeded } from '../support/random.js';
import { loadTable } from '../support/tables.js';

const cancer = loadTable('breast-cancer');
const isAnomaly = cancer.y.map((label) => label !== cancer.y.at(-1));
const train = cancer.X.slice(0, 400).filter((_, i) => !isAnomaly[i]);
const [Xval, yval] = [cancer.X.slice(400), isAnomaly.slice(400)];
const codes = (model) => model.warnings.map(({ code }) => code);
const total = (values) => values.reduce((sum, value) => sum + value, 0);

describe.each(['diag', 'full'])('%s', (covariance) => {
  const fit = (X, options) => new GaussianAnomalyDetector({ covariance, ...options }).fit(X);

  test('equals scikit-learn on the raw breast-cancer table', () => {
    const expected = fixture('anomaly')[covariance];
    const model = fit(train);
    expectClose(model.scoreSamples(Xval), expected.scores);
    const { logEpsilon, f1 } = model.selectThreshold(Xval, yval);
    expectClose(f1, expected.f1, 1e-12);
    expect(model.logEpsilon).toBe(logEpsilon);
    expect(load(JSON.stringify(model)).score(Xval, yval)).toBe(f1);
    expect(codes(model)).toEqual([]);
  });

  test('a constant column gives finite scores and a warning, and a change in it stands out', () => {
    const X = seeded(1)
      .matrix(50, 2)
      .map((row) => [...row, 0.1]);
    const model = fit(X);
    expect(model.scoreSamples([...X, [0, 0, 1e300]]).every(Number.isFinite)).toBe(true);
    expect(codes(model)).toEqual(['singular-covariance']);
    expectClose(model.predict([0.1, 0.11].map((last) => [0, 0, last])), [0, 1]);
  });

  test('units change no distance, even when Σ is singular', () => {
    const X = seeded(2)
      .matrix(30, 2)
      .map(([a, b]) => [a, b, a + b, 7]);
    const queries = seeded(3).matrix(5, 4);
    const convert = (rows) => rows.map((row) => row.map((x, j) => x * [1e-9, 1, 1e160, 1e3][j]));
    expectClose(fit(convert(X)).mahalanobis(convert(queries)), fit(X).mahalanobis(queries), 1e-5);
  });

  test('the threshold starts at a share of the training set, and can be set', () => {
    const X = seeded(4).matrix(300, 3);
    expect(total(fit(X).predict(X))).toBe(3);
    expect(total(fit(X, { contamination: 0.1 }).predict(X))).toBe(30);
    expect(total(fit(X, { logEpsilon: 0 }).predict(X))).toBe(300);
    expect(total(fit(X).setThreshold(-100).predict(X))).toBe(0);
  });
});

test('μ, σ² and Σ divide by the number of examples, whatever the offset', () => {
  const X = [0, 1, 2, 3].map((i) => [1e9 + i, i % 2]);
  const model = new GaussianAnomalyDetector({ covariance: 'full' }).fit(X);
  expectClose([model.mean, model.variance], [1e9 + 1.5, 0.5, 1.25, 0.25], 1e-15);
  expectClose(model.covariance, [1.25, 0.25, 0.25, 0.25], 1e-15);
  expectClose(new GaussianAnomalyDetector().fit(X).covariance, [1.25, 0, 0, 0.25], 1e-15);
});

test.each([
  ['5 rows of 10 columns', seeded(5).matrix(5, 10)],
  ['one row', [[1, 0, 3]]],
  ['a redundant column', train.map((row) => [...row, row[3] - 2 * row[23]])],
])('a full Gaussian on %s gives finite scores and a warning', (_name, X) => {
  const model = new GaussianAnomalyDetector({ covariance: 'full' }).fit(X);
  const scores = model.scoreSamples([X[0], X[0].with(-1, X[0].at(-1) + 1)]);
  expect(scores.every(Number.isFinite)).toBe(true);
  expect(scores[0]).toBeGreaterThan(scores[1]);
  expect(codes(model)).toEqual(['singular-covariance']);
});

test('a hidden dependence among the columns is always reported', () => {
  for (let seed = 0; seed < 300; seed++) {
    const { matrix } = seeded(seed);
    const mixes = matrix(12, 11);
    const X = matrix(13, 11).map((row) => mixes.map((mix) => total(mix.map((w, k) => w * row[k]))));
    expect(codes(new GaussianAnomalyDetector({ covariance: 'full' }).fit(X))).toHaveLength(1);
  }
});

test('1,000 features do not underflow, and still rank the rows', () => {
  const model = new GaussianAnomalyDetector().fit(seeded(6).matrix(50, 1000));
  const scores = model.scoreSamples([3, 2, 1].map((value) => Array(1000).fill(value)));
  expect(scores.every(Number.isFinite)).toBe(true);
  expect(scores[0] < scores[1] && scores[1] < scores[2]).toBe(true);
});

test('the selected threshold has the best F1 of any, with ties', () => {
  const examples = fc.array(fc.tuple(fc.integer({ min: -4, max: 4 }), fc.nat(1)));
  fc.assert(
    fc.property(examples, fc.nat(4), (rows, anomaly) => {
      const [X, y] = [0, 1].map((k) => [[anomaly, 1], ...rows].map((row) => row[k]));
      const model = new GaussianAnomalyDetector().fit([-1, 1]);
      const f1At = (cut) =>
        f1Score(
          y,
          X.map((x) => Math.abs(x) >= cut),
        );
      const { f1 } = model.selectThreshold(X, y);
      expect(f1).toBe(Math.max(...[0, 1, 2, 3, 4].map(f1At)));
      expect(f1Score(y, model.predict(X))).toBe(f1);
    }),
  );
});

test('bad validation sets and queries are refused', () => {
  const model = new GaussianAnomalyDetector().fit([1, 2, 3]);
  expectError(() => model.selectThreshold([1, 9], [0, 0]), 'bad-input', 'no anomaly');
  expectError(() => model.selectThreshold([1, 9], [1, -1]), 'bad-input', '-1');
  expectError(() => model.selectThreshold([1, 9, 3], [0, 1]), 'bad-input', '3', '2');
  expectError(() => model.scoreSamples([[1, 2]]), 'bad-input', '2 columns', '1');
  expectError(() => model.predict([[1], [NaN]]), 'bad-input', 'row 1, column 0');
});
