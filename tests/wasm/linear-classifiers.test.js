import fc from 'fast-check';
import { LinearSVC, LogisticRegression } from 'occam-ml';
import { describe, expect, test } from 'vitest';
import { expectClose, expectError, fixture } from '../support/expect.js';
import { dataFor, expectTrueGradient, toSparse, warningCodes } from '../support/linear.js';
import { seeded } from '../support/random.js';

const classes = { LogisticRegression, LinearSVC };
const iris = dataFor({ table: 'iris' });
const cancer = dataFor({ table: 'breast-cancer' });
const [x, y] = [
  [1, 2, 3, 4, 5, 6],
  [0, 0, 0, 1, 1, 1],
];

test.each(fixture('linear').classifiers)('$name $options equals scikit-learn on $table', (want) => {
  const data = dataFor(want);
  for (const input of [data.X, toSparse(data.X)]) {
    const model = new classes[want.name](want.options).fit(input, data.y);
    expect(model.warnings).toEqual([]);
    expectClose(model.coef, want.coef, 1e-4);
    expectClose(model.intercept, want.intercept, 1e-4);
    if (want.probabilities)
      expectClose(model.predictProba(data.Xtest.slice(0, 5)), want.probabilities, 1e-5);
  }
});

test.each(Object.keys(classes))('%s gives back the labels that it was given', (name) => {
  for (const [a, b] of [
    [1, 2],
    ['cat', 'dog'],
    [true, false],
  ]) {
    const model = new classes[name]().fit([-2, -1, 1, 2], [a, a, b, b]);
    expect(Array.from(model.predict([-3, 3]))).toEqual([a, b]);
    expect(model.decisionFunction([-3, 3])).toHaveLength(2);
  }
  expectError(() => new classes[name]().fit([1, 2], [7, 7]), 'bad-input', '2 classes');
  expectError(() => new classes[name]({ classWeight: { 9: 2 } }).fit(x, y), 'bad-option', '9');
});

describe('LogisticRegression', () => {
  test.each([0, 1e9])('does not penalise the intercept, at an offset of %d', (offset) => {
    const model = new LogisticRegression().fit(
      x.map((value) => value + offset),
      y,
    );
    expect(model.coef.data[0]).toBeCloseTo(1.1206, 4);
    expect(-model.intercept[0] / model.coef.data[0]).toBeCloseTo(3.5 + offset, 5);
  });

  test('predicts the most probable class, and ends where the gradient is zero', () => {
    const count = (min, max) => fc.integer({ min, max });
    const multiClass = fc.constantFrom('multinomial', 'ovr');
    fc.assert(
      fc.property(fc.nat(), count(2, 13), count(1, 60), multiClass, (seed, k, n, strategy) => {
        const { matrix, normal } = seeded(seed);
        const X = matrix(40, n).map((row) => row.map((value) => value + 3 * row[0]));
        const labels = X.map((_, i) => i % k);
        const model = new LogisticRegression({ multiClass: strategy }).fit(X, labels);
        expect(model.warnings).toEqual([]);
        expect(Math.max(...model.gradient(X, labels).map(Math.abs))).toBeLessThan(1e-4);
        const queries = [...X, ...matrix(20, n, () => 1e3 * normal())];
        const likeliest = model
          .predictProba(queries)
          .toArray()
          .map((p) => p.indexOf(Math.max(...p)));
        expect(Array.from(model.predict(queries))).toEqual(likeliest);
      }),
    );
  });

  test('says when classes are separable and nothing is penalised', () => {
    for (const penalty of ['none', null]) {
      const model = new LogisticRegression({ penalty }).fit(x, y);
      expect(warningCodes(model)).toEqual(['separable']);
      expect(model.score(x, y)).toBe(1);
    }
  });

  test('copes with repeated and constant columns, with no penalty', () => {
    const labels = [0, 1, 0, 1, 0, 1];
    const X = x.map((value) => [value, value, 7]);
    const fit = (input) => new LogisticRegression({ penalty: null }).fit(input, labels);
    expectClose(fit(X).predictProba(X), fit(x).predictProba(x), 1e-6);
  });

  test.each([cancer, iris])('gradient descent reaches the same answer on raw columns', (data) => {
    const exact = new LogisticRegression().fit(data.X, data.y).predictProba(data.Xtest);
    for (const batchSize of [null, 32]) {
      const model = new LogisticRegression({ solver: 'gd', batchSize }).fit(data.X, data.y);
      expect(model.warnings).toEqual([]);
      expectClose(model.predictProba(data.Xtest), exact, 1e-3);
    }
  });

  test.each(['multinomial', 'ovr'])('a %s step is θ − α ∇J', (multiClass) => {
    const [initialTheta] = seeded(2).matrix(1, 15);
    const options = {
      solver: 'gd',
      learningRate: 0.1,
      initialTheta,
      multiClass,
      classWeight: { setosa: 2 },
    };
    const { model } = new LogisticRegression(options).steps(iris.X, iris.y).next().value;
    expectTrueGradient(model, iris.X, iris.y, initialTheta);
    const gradient = model.gradient(iris.X, iris.y, initialTheta);
    expectClose(
      model.theta,
      initialTheta.map((value, j) => value - 0.1 * gradient[j]),
    );
  });

  test('far too high a rate diverges', () => {
    const model = new LogisticRegression({ solver: 'gd', learningRate: 1e3 }).fit(
      cancer.X,
      cancer.y,
    );
    expect(warningCodes(model)).toEqual(['diverged']);
    expect(model.theta.every(Number.isFinite)).toBe(true);
  });

  test('an L1 penalty meets its optimality conditions on raw columns', () => {
    const model = new LogisticRegression({ penalty: 'l1' }).fit(cancer.X, cancer.y);
    expect(model.warnings).toEqual([]);
    expect(model.theta.filter((value) => value === 0).length).toBeGreaterThan(10);
    model.gradient(cancer.X, cancer.y).forEach((slope, j) => {
      expect(Math.abs(slope)).toBeLessThan(1e-5 + (model.theta[j] === 0 ? 1 / cancer.y.length : 0));
    });
  });
});

describe('LinearSVC', () => {
  test.each([{}, { dual: true }, { loss: 'hinge' }])('%j separates raw years', (options) => {
    const years = Array.from({ length: 60 }, (_, i) => [1965 + i, i % 2]);
    const labels = years.map(([year]) => year >= 2005);
    const centred = years.map(([year, flag]) => [year - 1994.5, flag]);
    const expected = new LinearSVC(options).fit(centred, labels);
    for (const input of [years, toSparse(years)]) {
      const model = new LinearSVC(options).fit(input, labels);
      expect(model.score(input, labels)).toBeGreaterThan(0.95);
      expectClose(model.decisionFunction(input), expected.decisionFunction(centred), 1e-3);
    }
  });

  test.each(['squared_hinge', 'hinge'])('the primal and the dual agree on the %s', (loss) => {
    const { matrix, uniform } = seeded(4);
    const wide = matrix(80, 400, () => (uniform() < 0.05 ? uniform() : 0));
    for (const data of [cancer, { X: toSparse(wide), y: wide.map((_, i) => i % 2) }]) {
      const [primal, dual] = [false, true].map((choice) =>
        new LinearSVC({ loss, dual: choice }).fit(data.X, data.y),
      );
      expect([...primal.warnings, ...dual.warnings]).toEqual([]);
      expectClose(primal.coef, dual.coef, 1e-3);
    }
  });
});

test.each([{}, { fitIntercept: false }])(
  'many classes in many correlated columns reach the minimum in few steps: %o',
  (options) => {
    const { matrix, normal } = seeded(4);
    const [centres, mixes] = [matrix(8, 10), matrix(200, 10)];
    const labels = Array.from({ length: 1200 }, (_, i) => i % 8);
    const dot = (a, b) => a.reduce((sum, value, j) => sum + value * b[j], 0);
    const X = labels.map((label) => {
      const causes = centres[label].map((centre) => centre + normal());
      return mixes.map((mix) => dot(mix, causes) + normal() / 3);
    });
    const model = new LogisticRegression(options).fit(X, labels);
    expect([model.status, model.nIter < 80]).toEqual(['converged', true]);

    // At the minimum, each coefficient equals Σ (y − p) x.
    const p = model.predictProba(X);
    const pulls = centres.map((_, k) =>
      mixes.map((__, j) =>
        X.reduce((sum, row, i) => sum + ((labels[i] === k) - p.data[i * 8 + k]) * row[j], 0),
      ),
    );
    expectClose(model.coef, pulls, 1e-2);
  },
);
