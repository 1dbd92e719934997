import {
  makeBlobs,
  makeCircles,
  makeCloud,
  makeCurve,
  makeDrift,
  makeMoons,
  makeSpirals,
  makeXor,
  randomNormal,
  randomUniform,
} from 'occam-ml';
import { describe, expect, test } from 'vitest';
import { expectClose, expectError } from '../support/expect.js';

const mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;
const labelled = ({ X, y }) => X.toArray().map((point, i) => [...point, y[i]]);

describe.each(Object.entries({ makeMoons, makeCircles, makeXor, makeSpirals, makeDrift }))(
  '%s',
  (_name, make) => {
    test('the seed decides the sample, and the classes are mixed', () => {
      expect(make({ randomState: 0 })).toEqual(make());
      expect(make({ randomState: 1 }).X).not.toEqual(make().X);
      expect(make().y).toBeInstanceOf(Int32Array);
      expect(new Set(make().y.slice(0, 20))).toEqual(new Set([0, 1]));
      expect(make({ nSamples: 1 }).X.rows).toBe(1);
    });

    test('noise moves the same points along straight lines', () => {
      const [none, some, more] = [0, 0.1, 0.2].map((noise) => make({ noise }));
      expectClose(
        some.X.data,
        none.X.data.map((value, i) => (value + more.X.data[i]) / 2),
      );
      expect(more.X).not.toEqual(none.X);
      expect(more.y).toEqual(none.y);
    });

    test('labelNoise flips that share of the labels', () => {
      const [clean, noisy] = [0, 0.2].map((labelNoise) => make({ nSamples: 10_000, labelNoise }));
      expectClose(mean(noisy.y.map((label, i) => label !== clean.y[i])), 0.2, 0.015);
      expect(noisy.X).toEqual(clean.X);
    });
  },
);

test('moons, circles and XOR have their geometry', () => {
  for (const [a, b, label] of labelled(makeMoons())) {
    expectClose(Math.hypot(a - label, b - label / 2), 1);
    expect(label ? b <= 0.5 : b >= 0).toBe(true);
  }
  for (const [a, b, label] of labelled(makeCircles({ factor: 0.3 }))) {
    expectClose(Math.hypot(a, b), label ? 0.3 : 1);
  }
  for (const [a, b, label] of labelled(makeXor())) expect(label).toBe(Number(a * b < 0));
});

test('random blobs lie apart, whatever their spread', () => {
  for (let randomState = 0; randomState < 50; randomState++) {
    const { centers } = makeBlobs({ centers: 4, randomState });
    const gaps = centers
      .toArray()
      .flatMap(([a, b], k, all) => all.slice(0, k).map(([c, d]) => Math.hypot(a - c, b - d)));
    expect(Math.min(...gaps)).toBeGreaterThan(5);
    expect(makeBlobs({ centers: 4, randomState, clusterStd: 3 }).centers).toEqual(centers);
  }
});

test('blobs take given centres, and a spread for each', () => {
  const points = labelled(makeBlobs({ centers: [[-5], [5]], clusterStd: [0, 1] }));
  expect(points.filter(([x, label]) => x === -5 && label === 0)).toHaveLength(50);
  expectError(() => makeBlobs({ clusterStd: [1, 2] }), 'bad-option', /2 values.*3 centres/);
  expectError(() => makeBlobs({ centers: 0 }), 'bad-option', 'centers');
  expectError(() => makeBlobs({ nSamples: 1e6, nFeatures: 1e4 }), 'too-large');
});

test('a curve is its truth plus noise', () => {
  const { X, y, truth } = makeCurve({ nSamples: 5000, noise: 0.3 });
  expectClose(
    truth,
    X.data.map((x) => Math.sin(2 * Math.PI * x)),
  );
  expectClose(Math.sqrt(mean(y.map((value, i) => (value - truth[i]) ** 2))), 0.3, 0.01);
});

test('a cloud has the correlation asked for', () => {
  const rows = makeCloud({ nSamples: 20_000, nFeatures: 3, correlation: -0.7 }).X.toArray();
  const moment = (j, k) => mean(rows.map((row) => row[j] * row[k]));
  expectClose([moment(0, 1), moment(1, 2), moment(2, 2)], [-0.7, -0.7, 1], 0.03);
});

test('a sudden drift turns the boundary at once', () => {
  const stream = makeDrift({ drift: 'sudden', changeAt: 0.3 });
  labelled(stream).forEach(([a, b, label], i) => {
    expect(label).toBe(Number((stream.time[i] < 0.3 ? a : b) > 0));
  });
});

test('random matrices have the moments of their distributions', () => {
  const moments = ({ data }) => [mean(data), mean(data.map((value) => value ** 2))];
  expectClose(moments(randomNormal({ rows: 200, cols: 100 })), [0, 1], 0.03);
  expectClose(moments(randomUniform({ rows: 200, cols: 100 })), [1 / 2, 1 / 3], 0.01);
});
