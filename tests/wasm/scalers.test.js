import fc from 'fast-check';
import {
  LogTransformer,
  MinMaxScaler,
  RatioFeatures,
  RootTransformer,
  StandardScaler,
} from 'occam-ml';
import { expect, test } from 'vitest';
import { expectClose, expectError, fixture } from '../support/expect.js';
import { seeded } from '../support/random.js';
import { loadTable } from '../support/tables.js';

const { X } = loadTable('digits');
const first = X.slice(0, 2);

test('the scalers equal scikit-learn on the digits, and undo themselves', () => {
  const expected = fixture('scalers');
  const standard = new StandardScaler().fit(X);
  const { mean, var: variance, scale } = standard;
  expectClose([mean, variance, scale, standard.transform(first)], expected.standard, 1e-12);
  const minMax = new MinMaxScaler({ featureRange: [-1, 2] }).fit(X);
  const learned = [minMax.dataMin, minMax.dataMax, minMax.scale];
  expectClose([...learned, minMax.transform(first)], expected.minMax, 1e-12);
  for (const scaler of [standard, minMax]) {
    expectClose(scaler.inverseTransform(scaler.transform(first)), first, 1e-12);
  }
});

test.each([
  ['a huge offset', (i) => 1e15 + i],
  ['a tiny unit', (i) => 1e-200 * i],
  ['a huge unit', (i) => 1e200 * i],
])('%s changes nothing', (_name, make) => {
  const column = [0, 1, 2, 3, 4].map(make);
  const standardised = [-2, -1, 0, 1, 2].map((x) => x / Math.SQRT2);
  expectClose(new StandardScaler().fitTransform(column), standardised, 1e-14);
  expectClose(new MinMaxScaler().fitTransform(column), [0, 0.25, 0.5, 0.75, 1], 1e-14);
});

test('a constant column becomes 0, and rounding is not magnified', () => {
  for (const Scaler of [StandardScaler, MinMaxScaler]) {
    expectClose(new Scaler().fitTransform(Array(7).fill(1e9 + 0.1)), Array(7).fill(0), 0);
    expectClose(new Scaler().fitTransform([0.3, 0.1 + 0.2]), [0, 0], 1e-15);
  }
});

test('sparse input stays sparse unless it is centred', () => {
  const sparse = { rows: 3, cols: 2, indptr: [0, 1, 1, 2], indices: [0, 0], data: [3, -6] };
  const dense = { rows: 3, cols: 2, data: [3, 0, 0, 0, -6, 0] };
  for (const withMean of [true, false]) {
    const scaled = new StandardScaler({ withMean }).fitTransform(sparse);
    expectClose(scaled, new StandardScaler({ withMean }).fitTransform(dense));
    expect('indptr' in scaled).toBe(!withMean);
  }
});

test('withStd and clip do as they say', () => {
  expectClose(new StandardScaler({ withStd: false }).fitTransform([1, 5]), [-2, 2]);
  expectClose(new MinMaxScaler({ clip: true }).fit([1, 5]).transform([0, 2, 9]), [0, 0.25, 1]);
});

test.each([
  [LogTransformer, { columns: [1] }, [-1, Math.E], [-1, 1]],
  [LogTransformer, { offset: 1 }, [0, Math.E - 1], [0, 1]],
  [RootTransformer, {}, [0, 9], [0, 3]],
  [RootTransformer, { degree: 5, columns: [0, 0] }, [-32, 9], [-2, 9]],
  [RatioFeatures, {}, [8, 4, 1], [8, 4, 1, 2, 8, 4]],
  [RatioFeatures, { pairs: [[2, 0]] }, [8, 0, 2], [8, 0, 2, 0.25]],
])('feature step %#', (Step, options, row, expected) => {
  const step = new Step(options);
  expectClose(step.fitTransform([row]), expected, 1e-14);
  if (step.inverseTransform) expectClose(step.inverseTransform([expected]), row, 1e-14);
});

test('values and columns that a step cannot take are named', () => {
  const table = [[2, 0, -1]];
  expectError(() => new LogTransformer().fit(table), 'bad-input', 'row 0, column 1', 'offset');
  expectError(() => new RootTransformer().fit(table), 'bad-input', '-1 at row 0, column 2');
  expectError(() => new RatioFeatures().fit(table), 'bad-input', '0 at row 0, column 1');
  expectError(() => new RootTransformer({ columns: [3] }).fit(table), 'bad-option', '3', '2');
  expectError(() => new RatioFeatures({ pairs: [[0]] }).fit(table), 'bad-option', 'pairs');
  expectError(() => new RatioFeatures({ pairs: [[0, -1]] }), 'bad-option', 'pairs');
  expectError(() => new MinMaxScaler({ featureRange: [1, 0] }).fit(table), 'bad-option');
  expectError(() => new StandardScaler().fit(table).transform([1]), 'bad-input', '1 column', '3');
});

const ulpsBetween = (a, b) => {
  const [x, y] = new BigInt64Array(new Float64Array([a + 0, b + 0]).buffer);
  return Math.abs(Number(x - y));
};

test.each([
  [0, Math.log, (u) => [0.5 + 1.5 * u, 1 + (u - 0.5) / 100, 10 ** (630 * u - 322)]],
  [1, Math.log1p, (u) => [2 * u - 1, (u - 0.5) / 100, 10 ** (630 * u - 322)]],
  [-1e10, (x) => Math.log(x - 1e10), (u) => [1e10 + 0.001 + 2 * u]],
])('logarithms with an offset of %d are within an ulp', (offset, log, spread) => {
  const { uniform } = seeded(1);
  const values = Array.from({ length: 10_001 }, () => spread(uniform())).flat();
  const { data } = new LogTransformer({ offset }).fitTransform(values);
  expect(values.filter((x, i) => ulpsBetween(data[i], log(x)) > 1)).toEqual([]);
});

test.each([LogTransformer, RootTransformer])('a cell does not depend on its neighbours', (Step) => {
  const positive = fc.double({ min: Number.MIN_VALUE, max: Number.MAX_VALUE, noNaN: true });
  const step = new Step().fit([1]);
  fc.assert(
    fc.property(fc.array(positive, { minLength: 1 }), (values) => {
      const alone = values.map((x) => step.transform([x]).data[0]);
      expect([...step.transform(values).data]).toEqual(alone);
    }),
    { seed: 1 },
  );
});

test.each([
  [LogTransformer, [0, -1, -Number.MAX_VALUE, NaN]],
  [RootTransformer, [-1e-300, Infinity]],
  [RatioFeatures, [0, NaN]],
])('a bad cell is found in any row, and the earlier fit stays %#', (Step, badValues) => {
  const step = new Step().fit([[1, 2, 3]]);
  for (const bad of badValues) {
    for (const row of [0, 255, 256, 600]) {
      const table = Array.from({ length: 601 }, (_, i) => [2, i === row ? bad : 3]);
      for (const call of ['fit', 'fitTransform']) {
        expectError(() => step[call](table), 'bad-input', `row ${row}, column 1`);
      }
    }
  }
  expect(step.nFeaturesIn).toBe(3);
});
