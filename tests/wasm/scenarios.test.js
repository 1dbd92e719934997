import {
  makeChequerboard,
  makeEngineFaults,
  makePayments,
  makeStrands,
  makeSurface,
  planeFeatures,
} from 'occam-ml';
import { expect, test } from 'vitest';
import { expectClose, expectError } from '../support/expect.js';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test('a surface is its formula, plus noise of the given size', () => {
  const bump = (x, y) => Math.exp(-(x * x + y * y) / 1.3);
  const ridge = (x, y) => bump(x, y - 1.4) - bump(x, y + 1.4);
  const hills = ([x, y]) => ridge(x + 2.6, y) - ridge(x, y) + ridge(x - 2.6, y);
  const { X, y, truth } = makeSurface({ nSamples: 4000, hills: true, noise: 0.3 });
  expectClose(truth, X.toArray().map(hills), 1e-12);
  expect(Math.sqrt(mean(y.map((height, i) => (height - truth[i]) ** 2)))).toBeCloseTo(0.3, 1);

  const plane = makeSurface();
  expectClose(
    plane.y,
    plane.X.toArray().map(([a, b]) => (a + b) / 6),
    1e-12,
  );
});

test.each([false, true])('a chequerboard flips its share of labels (inStrip: %s)', (inStrip) => {
  const { X, y } = makeChequerboard({ nSamples: 20_000, labelNoise: 0.2, inStrip });
  const flipped = X.toArray().filter(
    ([across, up], row) => y[row] !== (Math.floor(4 * across) + Math.floor(3 * up)) % 2,
  );
  expect(Math.abs(flipped.length / 20_000 - 0.2)).toBeLessThan(0.01);
  expect(flipped.every(([across]) => across < 0.4)).toBe(inStrip);
});

test('one payment in 21 is a fraud, and each kind stands out in its own way', () => {
  const { X, y } = makePayments({ nSamples: 3150 });
  const kinds = [0, 1, 2, 3, 4].map((kind) => X.toArray().filter((_, row) => y[row] === kind));
  expect(kinds.map((rows) => rows.length)).toEqual([3000, 40, 40, 40, 30]);
  const overUsual = kinds.map((rows) => mean(rows.map(([paid, usual]) => Math.log(paid / usual))));
  [0, 1, 4, 5, -5.8].forEach((deviations, kind) =>
    expect(Math.abs(overUsual[kind] - 0.35 * deviations)).toBeLessThan(0.15),
  );
  expect(mean(kinds[1].map((row) => row[2]))).toBeGreaterThan(100);
});

test('a third of engine faults are ordinary in each reading alone', () => {
  const faults = makeEngineFaults({ nSamples: 30 }).toArray();
  const subtle = faults.filter((readings) => readings.every((value) => Math.abs(value) < 2));
  expect(subtle).toHaveLength(10);
  expect(subtle.every(([heat, vibration]) => heat * vibration < 0)).toBe(true);
});

test('each pair of strands has the same letters, and the second holds the motif', () => {
  const strands = makeStrands({ nSamples: 50 });
  const letters = (text) => text.split('').sort().join('');
  expect(strands).toHaveLength(100);
  for (let pair = 0; pair < 100; pair += 2) {
    expect(strands[pair + 1]).toMatch(/^(?=[ACGT]{12}$).*TATAAT/);
    expect(letters(strands[pair])).toBe(letters(strands[pair + 1]));
  }
  expect(strands.filter((strand) => strand.includes('TATAAT')).length).toBeLessThan(60);
});

test('planeFeatures gives seven features of a point, and takes only points', () => {
  expectClose(planeFeatures([[2, -3]]).data, [2, -3, 4, 9, -6, Math.sin(2), Math.sin(-3)], 1e-15);
  expectError(() => planeFeatures([[1, 2, 3]]), 'bad-input', '2 columns');
});
