import fc from 'fast-check';
import { load, makeMoons, MLPClassifier, MLPRegressor } from 'occam-ml';
import { describe, expect, test } from 'vitest';
import { expectClose, expectError, fixture } from '../support/expect.js';
import { seeded } from '../support/random.js';
import { holdOut, loadTable } from '../support/tables.js';

const { scores, paths } = fixture('network');
const xor = {
  X: [
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ],
  y: [0, 1, 1, 0],
};
const iris = loadTable('iris');
const moons = makeMoons({ nSamples: 200, noise: 0.15 });
const mapCells = (X, change) => X.map((row) => row.map(change));
const codes = (model) => model.warnings.map(({ code }) => code);
const isFinite = (model) => model.coefs.every(({ data }) => data.every(Number.isFinite));
const functions = {
  relu: (z) => Math.max(0, z),
  tanh: Math.tanh,
  logistic: (z) => 1 / (1 + Math.exp(-z)),
  identity: (z) => z,
};

describe('beside scikit-learn', () => {
  test.each([
    ['adam', MLPClassifier, 'iris', { activation: 'tanh' }],
    ['nesterov', MLPClassifier, 'breast-cancer', { solver: 'sgd', activation: 'sigmoid' }],
    ['momentum', MLPRegressor, 'diabetes', { solver: 'sgd', nesterovsMomentum: false }],
    ['invscaling', MLPClassifier, 'iris', { solver: 'sgd', learningRate: 'invscaling' }],
  ])('%s takes the same path from the same weights', (name, Class, table, options) => {
    const { coefsInit, interceptsInit, ...expected } = paths[name];
    const { X, y } = loadTable(table);
    const largest = X[0].map((_, j) => Math.max(...X.map((row) => Math.abs(row[j]))));
    const shared = { hiddenLayerSizes: [5, 3], batchSize: 32, shuffle: false, alpha: 0.1 };
    const start = { coefsInit, interceptsInit, standardize: false };
    const model = new Class({
      ...shared,
      ...start,
      ...options,
      learningRateInit: 0.02,
      maxIter: 5,
    });
    model.fit(
      mapCells(X, (value, j) => value / largest[j]),
      Class === MLPRegressor ? y.map((value) => value / 100) : y,
    );
    for (const [field, values] of Object.entries(expected)) expectClose(model[field], values, 1e-4);
  });

  test.each(Object.entries(scores))(
    'raw %s scores as its scaled table does there',
    (name, score) => {
      const { X, y, Xtest, ytest } = holdOut(loadTable(name));
      const Class = ['diabetes', 'houses'].includes(name) ? MLPRegressor : MLPClassifier;
      expect(new Class().fit(X, y).score(Xtest, ytest)).toBeGreaterThan(score - 0.02);
    },
  );
});

describe('default options', () => {
  test.each([{}, { activation: 'tanh' }, { solver: 'lbfgs' }, { hiddenLayerSizes: [8, 8] }])(
    'solve XOR and the moons with %o',
    (options) => {
      expect([...new MLPClassifier(options).fit(xor.X, xor.y).predict(xor.X)]).toEqual(xor.y);
      const model = new MLPClassifier(options).fit(moons.X, moons.y);
      expect(model.score(moons.X, moons.y)).toBeGreaterThan(0.96);
    },
  );

  test('follow a curve', () => {
    const x = Array.from({ length: 100 }, (_, i) => i / 10);
    expect(new MLPRegressor().fit(x, x.map(Math.sin)).score(x, x.map(Math.sin))).toBeGreaterThan(
      0.95,
    );
  });

  test('read raw pixels, on white or on black, without magnifying the blank ones', () => {
    const { X, y } = loadTable('mnist');
    for (const shade of [(pixel) => pixel, (pixel) => 255 - pixel]) {
      const pictures = mapCells(X.slice(0, 1500), shade);
      const model = new MLPClassifier({ maxIter: 15 }).fit(pictures.slice(500), y.slice(500, 1500));
      expect(model.score(pictures.slice(0, 500), y.slice(0, 500))).toBeGreaterThan(0.85);
      expect(model.coefs[0].data.every((weight) => Math.abs(weight) < 0.05)).toBe(true);
    }
  });

  test.each([
    [1e9, 1],
    [0, 1e-100],
    [0, 1e100],
  ])('do not mind an offset of %d and a unit of %d', (offset, unit) => {
    const X = mapCells(iris.X, (value) => offset + unit * value).map((row) => [...row, offset]);
    expect(new MLPClassifier().fit(X, iris.y).score(X, iris.y)).toBeGreaterThan(0.97);
    const y = X.map((row) => row[2]);
    expect(new MLPRegressor().fit(X, y).score(X, y)).toBeGreaterThan(0.99);
  });

  test('fit one row, or a constant', () => {
    expectClose(new MLPRegressor().fit([[1, 2]], [7]).predict([[5, 5]]), [7]);
    expectClose(new MLPRegressor().fit([1, 2, 3], [2e5, 2e5, 2e5]).predict([9]), [2e5]);
  });
});

describe('predictions', () => {
  const shapes = fc.record({
    hiddenLayerSizes: fc.array(fc.integer({ min: 1, max: 40 }), { maxLength: 3 }),
    activation: fc.constantFrom(...Object.keys(functions)),
    solver: fc.constantFrom('adam', 'sgd', 'lbfgs'),
    randomState: fc.nat(1000),
  });

  test('follow from the exposed weights, and give the most probable class', () => {
    fc.assert(
      fc.property(shapes, fc.integer({ min: 2, max: 5 }), (options, classCount) => {
        const X = mapCells(seeded(options.randomState).matrix(15, 3), (value) => 50 + 9 * value);
        const y = X.map((_, row) => row % classCount);
        const model = new MLPClassifier({ ...options, maxIter: 3 }).fit(X, y);
        const layers = model.activations(X);
        let signal = X;
        model.coefs.forEach((coefs, l) => {
          const W = coefs.toArray();
          const sum = (row, j) => row.reduce((z, x, i) => z + x * W[i][j], model.intercepts[l][j]);
          signal = signal.map((row) => W[0].map((_, j) => sum(row, j)));
          if (l === layers.length - 1) return;
          signal = mapCells(signal, functions[options.activation]);
          expectClose(layers[l], signal, 1e-11);
        });
        const odds = mapCells(classCount === 2 ? signal.map(([z]) => [0, z]) : signal, Math.exp);
        const expected = odds.map((row) => row.map((odd) => odd / row.reduce((a, b) => a + b)));
        const probabilities = model.predictProba(X).toArray();
        expectClose(probabilities, expected, 1e-11);
        expectClose(layers.at(-1), classCount === 2 ? expected.map((row) => row[1]) : expected);
        expect([...model.predict(X)]).toEqual(probabilities.map((p) => p.indexOf(Math.max(...p))));
        expectClose(
          model.lossOn(X, y),
          y.reduce((sum, k, i) => sum - Math.log(expected[i][k]), 0) / 15,
        );
      }),
    );
  });

  test.each([[[1, 1, 2, 2]], [['cat', 'cat', 'dog', 'dog']], [[true, true, false, false]]])(
    'give the labels %o back',
    (y) => {
      expect([...new MLPClassifier().fit([1, 2, 8, 9], y).predict([1, 2, 8, 9])]).toEqual(y);
    },
  );
});

describe('training', () => {
  test.each([MLPClassifier, MLPRegressor])('keeps a finite model when it diverges', (Class) => {
    for (const solver of ['sgd', 'adam']) {
      const model = new Class({ solver, learningRateInit: 1e6 }).fit(moons.X, moons.y);
      expect([model.status, ...codes(model)]).toEqual(['diverged', 'diverged']);
      expect(isFinite(model) && Number.isFinite(model.loss)).toBe(true);
      expect(load(JSON.stringify(model)).predict(moons.X).every(Number.isFinite)).toBe(true);
    }
  });

  test('stops early at the weights that did best on held-out rows', () => {
    const { X, y } = loadTable('diabetes');
    const frames = [...new MLPRegressor({ earlyStopping: true }).steps(X, y)];
    const losses = frames.map(({ metrics }) => metrics.validationLoss);
    const { model, status } = frames.at(-1);
    expect(status).toBe('converged');
    expect(model.coefs[0].data).toEqual(
      frames[losses.indexOf(Math.min(...losses))].model.coefs[0].data,
    );
    expect(model.validationScores).toHaveLength(model.nIter);
    expect(codes(new MLPClassifier({ earlyStopping: true }).fit(xor.X, xor.y))).toContain(
      'no-validation',
    );
  });

  test('splits a long epoch into steps', () => {
    const X = seeded(1).matrix(1000, 2);
    const y = X.map(([a]) => a > 0);
    const frames = [...new MLPClassifier({ hiddenLayerSizes: [400, 400], maxIter: 1 }).steps(X, y)];
    expect(frames.map(({ phase }) => phase)).toEqual(['batches', 'epoch']);
    expect(frames[1].model.lossCurve).toHaveLength(1);
  });

  test('takes new settings between steps', () => {
    const network = new MLPClassifier({ solver: 'sgd', momentum: 0, maxIter: 3 });
    const run = network.steps(moons.X, moons.y);
    const first = run.next().value.model;
    network.setParams({ learningRateInit: 1e-30, alpha: 100, batchSize: 7 });
    const second = run.next().value.model;
    expectClose(second.coefs, first.coefs);
    expect(second.loss).toBeGreaterThan(10 * first.loss);
  });

  test('an L1 penalty switches weights off', () => {
    const idleShare = (l1Alpha) => {
      const { data } = new MLPClassifier({ l1Alpha }).fit(iris.X, iris.y).coefs[1];
      return data.filter((weight) => Math.abs(weight) < 0.005).length / data.length;
    };
    expect(idleShare(0)).toBeLessThan(0.1);
    expect(idleShare(0.1)).toBeGreaterThan(0.5);
  });

  test('partialFit goes on as fit would, through saving and loading', () => {
    const options = { shuffle: false, solver: 'sgd', momentum: 0, maxIter: 1 };
    const pieces = new MLPClassifier(options).partialFit(iris.X, iris.y).partialFit(iris.X, iris.y);
    expectClose(
      pieces.coefs,
      new MLPClassifier({ ...options, maxIter: 2 }).fit(iris.X, iris.y).coefs,
      1e-5,
    );

    const model = new MLPClassifier({ maxIter: 1 }).fit(iris.X, iris.y).partialFit(iris.X, iris.y);
    const loaded = load(JSON.stringify(model)).partialFit(iris.X, iris.y);
    expect(JSON.stringify(loaded)).toBe(JSON.stringify(model.partialFit(iris.X, iris.y)));
  });

  test('partialFit learns a new class', () => {
    const model = new MLPClassifier().fit(iris.X.slice(50), iris.y.slice(50));
    for (let epoch = 0; epoch < 100; epoch++) model.partialFit(iris.X, iris.y);
    expect(model.classes).toHaveLength(3);
    expect(model.score(iris.X, iris.y)).toBeGreaterThan(0.95);
  });
});

describe('weights', () => {
  const X = iris.X.map((row) => row.slice(0, 3));
  const y = iris.X.map((row) => 1000 * row[3]);
  const options = { hiddenLayerSizes: [3], activation: 'tanh', alpha: 2, l1Alpha: 1, maxIter: 5 };

  test('can be edited, and training goes on from them', () => {
    const model = new MLPRegressor(options)
      .fit(X, y)
      .setWeight(0, 2, 1, 0.25)
      .setIntercept(1, 0, 9);
    expect([model.coefs[0].toArray()[2][1], model.intercepts[1][0]]).toEqual([0.25, 9]);
    const start = { coefsInit: model.coefs, interceptsInit: model.intercepts };
    const resumed = new MLPRegressor({ ...options, ...start, learningRateInit: 1e-30 }).fit(X, y);
    expectClose(resumed.coefs, model.coefs, 1e-6);
    expect(resumed.setWeights(model.coefs, model.intercepts).predict(X)).toEqual(model.predict(X));
  });

  test('have a gradient in their own units', () => {
    const model = new MLPRegressor(options).fit(X, y);
    const slopes = model.gradient(X, y).coefs;
    for (const layer of [0, 1]) {
      const weight = model.coefs[layer].data[0];
      const costAt = (value) => model.setWeight(layer, 0, 0, value).gradient(X, y).cost;
      const difference = (costAt(weight + 1e-5) - costAt(weight - 1e-5)) / 2e-5;
      expectClose(slopes[layer].data[0], difference, 1e-4);
      costAt(weight);
    }
  });
});

test('what does not fit is refused, with the numbers', () => {
  const model = new MLPClassifier({ hiddenLayerSizes: 3, maxIter: 1 }).fit(xor.X, xor.y);
  const fit = (options) => () => new MLPClassifier(options).fit(xor.X, xor.y);
  expectError(() => model.predict([[1]]), 'bad-input', /1 column/, /on 2/);
  expectError(() => model.predict([[1, NaN]]), 'bad-input', /row 0, column 1/);
  expectError(() => model.partialFit(xor.X, [0, 1]), 'bad-input', /4 rows/, /has 2/);
  expectError(() => model.lossOn([[0, 0]], ['cat']), 'bad-input', /'cat'/);
  expectError(() => model.setWeight(0, 2, 0, 1), 'bad-input', /from 0 to 1, but is 2/);
  expectError(() => model.fit(xor.X, [1, 1, 1, 1]), 'bad-input', /2 classes/);
  expectError(fit({ coefsInit: model.coefs }), 'bad-option', /2 × 3/, /2 × 100/);
  expectError(fit({ hiddenLayerSizes: [1e5, 1e5] }), 'too-large');
  expectError(fit({ solver: 'lbfgs', l1Alpha: 1 }), 'bad-option', /l1Alpha/);
  for (const field of ['coefs', 'intercepts', 'classes']) {
    const saved = model.toJSON();
    saved.fitted.fields[field] = saved.fitted.fields[field].slice(1);
    expectError(() => load(saved), 'bad-model');
  }
});

// scikit-learn scores 0.896 on such data, and a rate that stays at 0.01 scores 0.887.
test('a small network that is trained for long does not learn the noise', () => {
  const [train, heldOut] = [500, 5000].map((count) => {
    const { matrix, normal } = seeded(7);
    const X = matrix(count, 2);
    return [X, X.map(([a, b]) => Math.sin(2 * a) + 0.4 * normal() > b)];
  });
  const options = { hiddenLayerSizes: [8, 8], activation: 'tanh', batchSize: 10 };
  let total = 0;
  for (let randomState = 0; randomState < 10; randomState++) {
    const model = new MLPClassifier({ ...options, maxIter: 100, nIterNoChange: 100, randomState });
    total += model.fit(...train).score(...heldOut);
  }
  expect(total / 10).toBeGreaterThan(0.89);
});
