import fc from 'fast-check';
import { CountVectorizer, SVC, load } from 'occam-ml';
import { describe, expect, test } from 'vitest';
import { expectClose, expectError, fixture } from '../support/expect.js';
import { awkwardPoints } from '../support/points.js';
import { seeded } from '../support/random.js';
import { holdOut, loadTable } from '../support/tables.js';

const cancer = holdOut(loadTable('breast-cancer'));

// scikit-learn keeps its kernel in float32, which limits the agreement.
test.each(fixture('svc'))('equals scikit-learn on $name with $options', (expected) => {
  const { X, y, Xtest } = holdOut(loadTable(expected.name));
  const model = new SVC({ ...expected.options, tol: 1e-9 }).fit(X, y);
  expectClose(model.decisionFunction(Xtest.slice(0, 12)), expected.decisions, 1e-4);
  for (const name of ['intercept', 'coef', 'support', 'nSupport', 'dualCoef']) {
    if (name in expected) expectClose(model[name], expected[name], 1e-3);
  }
  const byDefault = new SVC(expected.options).fit(X, y);
  expectClose(byDefault.decisionFunction(Xtest.slice(0, 12)), expected.decisions, 5e-3);
  expect(byDefault.predict(Xtest)).toEqual(expected.predictions);
});

/** Σ yα = 0 and 0 ≤ α ≤ C; no weight outside the margin, and full weight inside it. */
function expectOptimal(X, y, options) {
  const model = new SVC(options).fit(X, y);
  const { C = 1 } = options;
  const beta = new Float64Array(X.length);
  model.support.forEach((example, s) => (beta[example] = model.dualCoef.data[s]));
  expect(model.warnings).toEqual([]);
  expect(Math.abs(beta.reduce((a, b) => a + b))).toBeLessThan(1e-9 * C);
  const broken = model.decisionFunction(X).filter((f, i) => {
    const sign = y[i] === model.classes[1] ? 1 : -1;
    const [alpha, margin] = [sign * beta[i], sign * f];
    return alpha < 0 || alpha > C || (alpha > 0 && margin > 1.002) || (alpha < C && margin < 0.998);
  });
  expect(broken).toHaveLength(0);
  return model;
}

test('the solution meets the optimality conditions', () => {
  const options = fc.record({
    kernel: fc.constantFrom('linear', 'rbf', 'poly'),
    C: fc.constantFrom(0.01, 1, 1000),
    shrinking: fc.boolean(),
    cacheSize: fc.constantFrom(1e-3, 200),
  });
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(1, 2, 5, 31), options, (seed, cols, chosen) => {
      const { matrix, normal } = seeded(seed);
      const X = matrix(120, cols);
      const y = X.map((x) => x[0] + normal() > 0.5);
      expectOptimal([...X, ...X.slice(0, 10)], [...y, ...y.slice(5, 15)], chosen);
    }),
  );
});

test('the Gaussian machine is optimal with ties, offsets and odd scales', () => {
  const y = Array.from({ length: 60 }, (_, i) => i % 2);
  fc.assert(fc.property(awkwardPoints, (draw) => void expectOptimal(draw(60), y, { C: 10 })));
});

test('the dual objective never falls', () => {
  const frames = [...new SVC({ kernel: 'linear' }).steps(cancer.X, cancer.y)];
  const duals = frames.map(({ metrics }) => metrics.dual);
  expect(duals.filter((dual, i) => dual < duals[i - 1] - 1e-7)).toEqual([]);
});

test.each([1, 100])('a linear kernel converges on unscaled columns with C = %d', (C) => {
  const model = expectOptimal(cancer.X, cancer.y, { kernel: 'linear', C });
  expect(model.score(cancer.Xtest, cancer.ytest)).toBeGreaterThan(0.92);
  expect(model.nIter[0]).toBeLessThan(20_000);
});

test.each(['linear', 'rbf'])('an offset of 1e9 does not change the %s machine', (kernel) => {
  const { X, y } = loadTable('digits');
  const decide = (rows) =>
    new SVC({ kernel, tol: 1e-8 }).fit(rows, y.slice(0, 80)).decisionFunction(rows);
  const near = X.slice(0, 80);
  expectClose(decide(near.map((row) => row.map((x) => x + 1e9))), decide(near), 1e-5);
});

test.each(['scale', 1])('a badly scaled polynomial ends (gamma %s)', (gamma) => {
  const X = [1, 2].map((x) => [x, 99999]);
  const model = new SVC({ kernel: 'poly', degree: 2, gamma }).fit(X, ['cat', 'dog']);
  expect(model.predict(X)).toEqual(['cat', 'dog']);
});

test('the limit of iterations warns', () => {
  const model = new SVC({ maxIter: 3 }).fit(cancer.X, cancer.y);
  expect(model.warnings.map(({ code }) => code)).toEqual(['not-converged']);
  expect(Array.from(model.nIter)).toEqual([3]);
});

test('the size of the cache changes nothing', () => {
  const { X, y } = loadTable('iris');
  expect(new SVC({ cacheSize: 1e-3 }).fit(X, y).dualCoef).toEqual(new SVC().fit(X, y).dualCoef);
});

const words = ['walking', 'singing', 'reading', 'cooking', 'walked', 'jumped', 'cooked', 'talked'];
const tenses = words.map((word) => (word.endsWith('ing') ? 'present' : 'past'));

test('the string kernel sorts words by their endings', () => {
  const model = load(JSON.stringify(new SVC({ kernel: 'string', C: 10 }).fit(words, tenses)));
  expect(model.predict(['jumping', 'played'])).toEqual(['present', 'past']);
  expect(model.supportVectors).toEqual(Array.from(model.support, (i) => words[i]));
  expectClose(model.decisionFunction(['', '猫']), [model.intercept, model.intercept]);
});

test('the string kernel is the mean cosine of the substring counts of each length', () => {
  // Two examples with similarity K each get the weight 1 / (1 − K).
  const model = new SVC({ kernel: 'string', substringLength: 2, C: 99 }).fit(
    ['éé😀', 'é😀'],
    [0, 1],
  );
  const similarity = (3 / Math.sqrt(10) + 1 / Math.sqrt(2)) / 2;
  expectClose(model.dualCoef.data[1], 1 / (1 - similarity));
});

test.each(['linear', 'rbf', 'poly'])('sparse input equals dense input (%s)', (kernel) => {
  const texts = words.map((word) => word.split('').join(' '));
  const sparse = new CountVectorizer().fitTransform(texts);
  const forms = [sparse, sparse.toArray()];
  const models = forms.map((X) => new SVC({ kernel, tol: 1e-10 }).fit(X, tenses));
  const [first, ...rest] = models.flatMap((model) => forms.map((X) => model.decisionFunction(X)));
  for (const other of rest) expectClose(other, first, 1e-8);
});

test('input of the wrong kind is refused', () => {
  expectError(() => new SVC().fit(words, tenses), 'bad-input', "'string'");
  expectError(() => new SVC({ kernel: 'string' }).fit([1, 2], [0, 1]), 'bad-input', 'strings');
  expectError(() => new SVC().fit([1, 2], [0, 0]), 'bad-input', '2 classes');
  expectError(() => new SVC().fit([1, 2], [0, 1]).predict([[1, 2]]), 'bad-input', /2.*1/);
  const steep = new SVC({ kernel: 'poly', gamma: 1, degree: 99 });
  expectError(() => steep.fit([1e9, 2], [0, 1]), 'overflow', 'degree');
});

describe('kernelValues', () => {
  const A = [
    [101, 2],
    [103, -1],
    [99.5, 0],
  ];
  const dot = (a, b) => a[0] * b[0] + a[1] * b[1];

  test.each([
    ['linear', dot],
    ['poly', (a, b) => (0.01 * dot(a, b) + 1) ** 2],
    ['rbf', (a, b) => Math.exp(-0.01 * ((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2))],
  ])('are the %s formula', (kernel, formula) => {
    const model = new SVC({ kernel, gamma: 0.01, coef0: 1, degree: 2 }).fit(A, [0, 1, 0]);
    const B = A.slice(1);
    const expected = A.flatMap((a) => B.map((b) => formula(a, b)));
    expectClose(model.kernelValues(A, B).data, expected, 1e-9);
    expectError(() => model.kernelValues(A, [[1, 2, 3]]), 'bad-input', '3 columns');
  });

  test('of strings are the mean cosine of their counts of substrings', () => {
    const model = new SVC({ kernel: 'string', substringLength: 2 }).fit(['ab', 'cd'], [0, 1]);
    const expected = [1, (3 / Math.sqrt(2 * 5) + 1 / Math.sqrt(2)) / 2, 0];
    expectClose(model.kernelValues(['ab'], ['ab', 'aab', 'cd']).data, expected, 1e-12);
  });
});
