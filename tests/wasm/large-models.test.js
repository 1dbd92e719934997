import { deserialize, serialize } from 'node:v8';
import fc from 'fast-check';
import { KNeighborsRegressor, load } from 'occam-ml';
import { expect, test } from 'vitest';
import { expectError } from '../support/expect.js';
import { seeded } from '../support/random.js';

// Nearest neighbours keep their examples, so the numbers that are saved are known.
const keeping = (X) => new KNeighborsRegressor().fit(X, new Float64Array(X.length));
const examplesIn = (saved) => Object.values(saved.fitted.fields).find(({ $ }) => $ === 'matrix');

const bytesOf = (numbers) => Buffer.from(Float64Array.from(numbers).buffer);

test('many long numbers are saved as base64 of their bytes, and come back to the bit', () => {
  fc.assert(
    fc.property(fc.integer({ min: 334, max: 1100 }), (rows) => {
      const X = seeded(rows).matrix(rows, 3);
      X[rows - 1] = [-0, Number.MIN_VALUE, 1];
      const model = keeping(X);
      const text = JSON.stringify(model);
      const { base64 } = examplesIn(JSON.parse(text)).data;
      const bytes = Buffer.concat(base64.map((piece) => Buffer.from(piece, 'base64')));
      expect(bytes.equals(bytesOf(X.flat()))).toBe(true);
      expect(JSON.stringify(load(text))).toBe(text);
      expect(load(text).kneighbors(X.slice(-3))).toEqual(model.kneighbors(X.slice(-3)));
    }),
    { seed: 1, numRuns: 10, examples: [[512]] },
  );
});

test('few numbers, and short ones, are saved as decimals', () => {
  const { matrix, below } = seeded(1);
  for (const X of [matrix(333, 3), matrix(2000, 3, () => below(1000) / 10)])
    expect(examplesIn(keeping(X).toJSON()).data).toEqual(X.flat());
});

test('many long numbers may also be given as decimals', () => {
  const X = seeded(2).matrix(2000, 3);
  const saved = keeping(X).toJSON();
  examplesIn(saved).data = X.flat();
  expect(JSON.stringify(load(JSON.stringify(saved)))).toBe(JSON.stringify(keeping(X)));
});

test('the object from toJSON is stored and opened with no JSON text', () => {
  const model = keeping(seeded(4).matrix(2000, 3));
  expect(JSON.stringify(load(deserialize(serialize(model.toJSON()))))).toBe(JSON.stringify(model));
});

test('a model too long for a string is refused, with the way round', () => {
  const [rows, cols] = [50_000, 1000];
  const data = new Float64Array(rows * cols).fill(Math.PI);
  const model = new KNeighborsRegressor().fit({ data, rows, cols }, new Float64Array(rows));
  expectError(() => JSON.stringify({ model }), 'too-large', /about 533 MB.*toJSON/);
});

test('damaged base64 is refused', () => {
  const saved = keeping(seeded(3).matrix(2000, 3)).toJSON();
  const [first, ...rest] = examplesIn(saved).data.base64;
  const filledWith = (value) => bytesOf(Array(768).fill(value)).toString('base64');
  for (const base64 of [
    undefined,
    first,
    rest,
    [first, first, ...rest],
    [7, ...rest],
    [first.slice(4), ...rest],
    [`*${first.slice(1)}`, ...rest],
    [filledWith(NaN), ...rest],
    [filledWith(Infinity), ...rest],
  ]) {
    examplesIn(saved).data = { base64 };
    expectError(() => load(saved), 'bad-model');
  }
});
