import fc from 'fast-check';
import { PCA, projectOntoAxis } from 'occam-ml';
import { expect, test } from 'vitest';
import { expectClose, expectError, fixture } from '../support/expect.js';
import { seeded } from '../support/random.js';
import { loadTable } from '../support/tables.js';

const [iris, cancer, digits] = ['iris', 'breast-cancer', 'digits'].map((name) => loadTable(name).X);
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const transpose = (rows) => rows[0].map((_, j) => rows.map((row) => row[j]));
const overlaps = (left, right) => left.map((a) => right.map((b) => dot(a, b)));
const mapCells = (X, change) => X.map((row) => row.map(change));
const identity = (size) => Array.from({ length: size * size }, (_, i) => +(i % (size + 1) === 0));

function expectRelativelyClose(actual, expected, tolerance) {
  const ratios = actual.map((value, k) => value / expected[k]);
  expectClose(ratios, Array(expected.length).fill(1), tolerance);
}

test.each([
  ['iris', iris, {}],
  ['cancer', cancer, { whiten: true }],
  ['digits', digits, { nComponents: 0.7 }],
  ['wide', digits.slice(0, 20), { nComponents: 5 }],
])('equals the full SVD of scikit-learn on %s', (name, X, options) => {
  const { transformed, rebuilt, ...learned } = fixture('pca')[name];
  const model = new PCA(options).fit(X);
  for (const [field, expected] of Object.entries(learned)) expectClose(model[field], expected);
  expectRelativelyClose(model.explainedVariance, learned.explainedVariance, 1e-9);
  expectClose(model.transform(X.slice(0, 3)), transformed, 1e-8);
  expectClose(model.inverseTransform(transformed), rebuilt);
});

test('components are orthonormal, ordered and complete, at any shape and rank', () => {
  const size = fc.integer({ min: 1, max: 24 });
  fc.assert(
    fc.property(fc.nat(), size, size, size, (seed, extraRows, cols, rank) => {
      const { matrix, below } = seeded(seed);
      const scales = matrix(1, cols, () => (below(5) === 0 ? 0 : 10 ** (below(7) - 3)))[0];
      const plain = overlaps(matrix(extraRows + 1, rank), matrix(cols, rank));
      const X = mapCells(plain, (value, j) => value * scales[j]);
      const model = new PCA().fit(X);
      const axes = model.components.toArray();
      expectClose(overlaps(axes, axes), identity(Math.min(X.length, cols)), 1e-12);
      expectClose(model.inverseTransform(model.transform(X)), X, 1e-8);
      expect(model.explainedVariance).toEqual(model.explainedVariance.toSorted().toReversed());
      const trueRank = Math.min(extraRows, rank, scales.filter(Boolean).length);
      expect(model.explainedVariance.filter(Boolean)).toHaveLength(trueRank);
    }),
    { numRuns: 300 },
  );
});

test('two points on a line have variances 0.5 and 0, and one point is refused', () => {
  const X = transpose([
    [1, 2],
    [0, 0],
  ]);
  const model = new PCA({ whiten: true }).fit(X);
  expectClose(model.explainedVariance, [0.5, 0], 1e-15);
  expectClose(model.components, [1, 0, 0, 1], 0);
  expectClose(model.transform(X), [-Math.SQRT1_2, 0, Math.SQRT1_2, 0]);
  expectError(() => new PCA().fit([[1, 0]]), 'bad-input', '1 row', '2');
});

test('identical rows give no variance, and a warning', () => {
  const model = new PCA({ nComponents: 0.9 }).fit([iris[0], iris[0], iris[0]]);
  expectClose([model.explainedVariance, model.explainedVarianceRatio], [0, 0], 0);
  expect(model.warnings.map(({ code }) => code)).toEqual(['no-variance']);
});

test('neither an offset nor a unit changes the axes', () => {
  const X = mapCells(iris, (value) => Math.round(10 * value));
  const plain = new PCA().fit(X);
  for (const change of [(x) => x + 1e12, (x) => x * 1e-170, (x) => x * 1e170]) {
    const model = new PCA().fit(mapCells(X, change));
    expectClose(model.components, plain.components, 1e-11);
    expectClose(model.explainedVarianceRatio, plain.explainedVarianceRatio, 1e-12);
  }
});

test('singular values far below the largest keep their digits', () => {
  const signs = (size, i, j) =>
    size === 1 ? 1 : signs(size / 2, i >> 1, j >> 1) * (i & j & 1 ? -1 : 1);
  const lengths = [1, 2 ** -12, 2 ** -24, 2 ** -34];
  const scores = Array.from({ length: 8 }, (_, i) => lengths.map((s, k) => s * signs(8, i, k + 1)));
  const turn = lengths.map((_, j) => lengths.map((__, k) => signs(4, j, k) / 2));
  const { singularValues } = new PCA().fit(overlaps(scores, turn));
  const expected = lengths.map((length) => length * Math.sqrt(8));
  expectRelativelyClose(singularValues, expected, 1e-5);
});

test('a share keeps the fewest components that hold it', () => {
  const X = transpose([
    [1, -1, 0, 0],
    [0, 0, 1, -1],
  ]);
  expect([0.5, 0.51].map((share) => new PCA({ nComponents: share }).fit(X).nComponents)).toEqual([
    1, 2,
  ]);
});

test('components arrive in steps, and retain more and more', () => {
  const frames = [...new PCA().steps(digits)];
  const phases = new Set(frames.map(({ phase }) => phase));
  expect([...phases]).toEqual(['mean', 'centre', 'covariance', 'eigenvalues', 'components']);
  const retained = frames.map(({ metrics }) => metrics.retained);
  expect(retained).toEqual(retained.toSorted((a, b) => a - b));
  expectClose(retained.at(-1), 1);
});

test('no line has less error than the first component', () => {
  const model = new PCA().fit(iris);
  const best = projectOntoAxis(iris, model.components.toArray()[0]);
  expectClose(best.points, model.reconstruct(iris, 1));
  expectClose(best.variance, model.explainedVariance[0]);
  expectClose(best.retained, model.explainedVarianceRatio[0]);
  for (const direction of seeded(1).matrix(20, 4)) {
    expect(projectOntoAxis(iris, direction).error).toBeGreaterThan(best.error);
  }
});

test('wrong shapes and gaps are refused, with the numbers', () => {
  const model = new PCA({ nComponents: 2 }).fit(iris);
  expectError(() => new PCA({ nComponents: 5 }).fit(iris), 'bad-option', '5', '4');
  expectError(() => new PCA({ nComponents: 1.5 }).fit(iris), 'bad-option', '1.5');
  expectError(() => model.transform([[1]]), 'bad-input', '1 column', '4');
  expectError(() => model.inverseTransform([[1, 2, 3]]), 'bad-input', '3 columns', '2');
  for (const gap of [NaN, null, undefined, '3']) {
    expectError(() => model.transform([iris[0], [1, 2, gap, 4]]), 'bad-input', 'row 1, column 2');
  }
});

test('held-out rows are measured from the training mean', () => {
  const model = new PCA().fit([
    [-1, 5],
    [3, 5],
    [1, 4],
    [1, 6],
  ]);
  const heldOut = [
    [4, 6],
    [2, 7],
  ];
  expectClose(model.explainedVarianceRatioOn(heldOut), [10 / 15, 5 / 15], 1e-12);
  expect(projectOntoAxis(heldOut, [1, 0], model.mean).error).toBeCloseTo(2.5, 12);
  expectError(() => projectOntoAxis(heldOut, [1, 0], [1]), 'bad-input', 'through');
});
