import {
  LinearRegression,
  LinearSVC,
  PolynomialFeatures,
  Ridge,
  SVC,
  SimpleImputer,
  StandardScaler,
  crossValScore,
  load,
  makePipeline,
} from 'occam-ml';
import { describe, expect, test } from 'vitest';
import { expectClose, expectError } from '../support/expect.js';

const range = (length, make) => Array.from({ length }, (_, i) => make(i));
const codesOf = (model) => model.warnings.map(({ code }) => code);
const polynomial = (ofPowers, ofRegression) =>
  makePipeline(new PolynomialFeatures(ofPowers), new LinearRegression(ofRegression));

describe('a polynomial far from 0', () => {
  const minutes = range(20, (i) => 1.7e9 + 60 * i);
  const squares = range(20, (i) => (i - 4) ** 2);

  test.each([
    [1.7e9, 60, 2],
    [1.7e9, 1, 2],
    [1.7e12, 36e5, 3],
    [-1.7e9, 86400, 4],
    [1990, 1, 6],
  ])('goes through x = %d + %d i at degree %d, and beyond', (start, gap, degree) => {
    const [x, y] = [range(22, (i) => start + gap * i), range(22, (i) => ((i - 4) / 4) ** degree)];
    const model = polynomial({ degree }).fit(x.slice(0, 20), y.slice(0, 20));
    expectClose(model.predict(x), y, 1e-9);
    expect(model.warnings).toEqual([]);
  });

  test('has the coefficients of x itself, with or without an intercept', () => {
    const root = 1.7e9 + 240;
    const expected = [root ** 2 / 3600, (-2 * root) / 3600, 1 / 3600];
    const thetaOf = (...options) =>
      polynomial(...options)
        .fit(minutes, squares)
        .getStep(-1).theta;
    const shares = (theta) => [...theta].map((value, j) => value / expected[j]);
    const [intercept, ofOnes, ...others] = thetaOf();
    const [none, ...all] = thetaOf({}, { fitIntercept: false });
    expect([ofOnes, none]).toEqual([0, 0]);
    for (const theta of [[intercept, ...others], all, thetaOf({ includeBias: false })]) {
      expectClose(shares(theta), [1, 1, 1]);
    }
  });

  test('expands the products of a far column and a near one', () => {
    const X = range(30, (i) => [1e5 + (i % 6), Math.floor(i / 6)]);
    const y = X.map(([a, b]) => (a - 1e5) * b + 3 * b * b);
    const model = polynomial({ includeBias: false }).fit(X, y);
    expectClose(model.predict(X), y);
    expectClose(model.getStep(-1).coef, [0, -1e5, 0, 1, 3], 1e-8);
  });

  test('is the same in a worker, in folds, after an imputer and after loading', async () => {
    const model = makePipeline(
      new SimpleImputer(),
      new PolynomialFeatures(),
      new LinearRegression(),
    );
    const saved = JSON.stringify(await model.fitAsync(minutes, squares));
    expect(saved).toBe(JSON.stringify(model.clone().fit(minutes, squares)));
    expectClose(load(saved).predict(minutes), squares);
    expectClose(crossValScore(model, minutes, squares), [1, 1, 1, 1, 1], 1e-12);
    expectError(() => load(saved.replace('"origin"', '"other"')), 'bad-model');
    const wide = [[1, 2]];
    expectError(() => polynomial().fit(minutes, squares).predict(wide), 'bad-input', '2 columns');
  });

  test('warns where centring would change the answer, or is out of reach', () => {
    const models = [
      makePipeline(new PolynomialFeatures(), new Ridge()),
      polynomial({ degree: [2, 2] }),
      new PolynomialFeatures(),
    ];
    for (const model of models) {
      expect(codesOf(model.fit(minutes, squares))).toContain('lost-precision');
    }
    const advised = makePipeline(new StandardScaler(), new PolynomialFeatures(), new Ridge());
    expect(advised.fit(minutes, squares).warnings).toEqual([]);
  });
});

test('LinearSVC finds a threshold among raw years', () => {
  const years = range(120, (i) => 1900 + i);
  const late = years.map((year) => year >= 1980);
  expect(new LinearSVC().fit(years, late).predict([1900, 1975, 1985, 2019])).toEqual([
    false,
    false,
    true,
    true,
  ]);
});

test('SVC finds a district by latitude and longitude, as it does from the town centre', () => {
  const offsets = range(225, (i) => [(i % 15) - 7, Math.floor(i / 15) - 7].map((n) => n / 200));
  const inside = offsets.map(([north, east]) => Math.hypot(north, east) < 0.028);
  const places = offsets.map(([north, east]) => [42 + north, -93.6 + east]);
  const model = new SVC().fit(places, inside);
  expectClose(model.fittedGamma, new SVC().fit(offsets, inside).fittedGamma);
  expect(model.score(places, inside)).toBeGreaterThan(0.95);
});
