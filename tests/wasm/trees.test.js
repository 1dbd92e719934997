import fc from 'fast-check';
import {
  DecisionTreeClassifier,
  DecisionTreeRegressor,
  RandomForestClassifier,
  RandomForestRegressor,
  load,
  makeXor,
} from 'occam-ml';
import { describe, expect, test } from 'vitest';
import { expectClose, expectError, fixture } from '../support/expect.js';
import { seeded } from '../support/random.js';
import { holdOut, loadTable } from '../support/tables.js';

const tables = Object.fromEntries(
  ['digits', 'breast-cancer', 'diabetes'].map((name) => [name, holdOut(loadTable(name))]),
);
const cancer = tables['breast-cancer'];
const named = (cases) => cases.map((one) => [`${one.table} ${JSON.stringify(one.options)}`, one]);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const range = (length) => Array.from({ length }, (_, i) => i);

test.each(named(fixture('trees').trees))('a tree equals scikit-learn: %s', (_name, expected) => {
  const { X, y } = tables[expected.table];
  const Tree = expected.table === 'diabetes' ? DecisionTreeRegressor : DecisionTreeClassifier;
  const tree = new Tree(expected.options).fit(X, y);
  expect(Array.from(tree.nNodeSamples.toSorted())).toEqual(expected.samples);
  expect(tree.getDepth()).toBe(expected.depth);
  expectClose(tree.impurity.toSorted(), expected.impurities);
  expectClose(tree.featureImportances, expected.importances);
  expectClose((tree.predictProba ?? tree.predict).call(tree, X.slice(0, 15)), expected.outputs);
  expectClose(tree.score(X, y), expected.score);
});

test.each(named(fixture('trees').forests))('a forest matches scikit-learn: %s', (_, expected) => {
  const { X, y, Xtest, ytest } = tables[expected.table];
  const Forest = expected.table === 'diabetes' ? RandomForestRegressor : RandomForestClassifier;
  const forests = range(5).map((randomState) =>
    new Forest({ ...expected.options, randomState, oobScore: true }).fit(X, y),
  );
  const meanOf = (measure) => sum(forests.map(measure)) / forests.length;
  const averages = [meanOf((one) => one.score(Xtest, ytest)), meanOf((one) => one.oobScore)];
  expectClose(averages, [expected.score, expected.oobScore], 0.015);
  expectClose(meanOf((one) => one.getNLeaves()) / expected.leaves, 1, 0.03);
  const importances = X[0].map((_cell, j) => meanOf((one) => one.featureImportances[j]));
  expectClose(importances, expected.importances, 0.04);
});

describe('growth', () => {
  test('each frame is the tree with that many leaves', () => {
    const frames = [...new DecisionTreeClassifier().steps(cancer.X, cancer.y)];
    for (const { step, model, metrics } of frames) {
      const capped = new DecisionTreeClassifier({ maxLeafNodes: step + 1 }).fit(cancer.X, cancer.y);
      expect(model.toJSON().fitted.fields).toEqual(capped.toJSON().fitted.fields);
      expect(metrics.leaves).toBe(step + 1);
      expect(model.childrenRight[metrics.node]).toBe(2 * step);
      const leafLosses = model.rules().map(({ samples, impurity }) => samples * impurity);
      expectClose(metrics.impurity, sum(leafLosses) / cancer.y.length);
    }
  });

  test("a forest's first trees do not depend on how many follow", () => {
    const leaves = (nEstimators) =>
      new RandomForestClassifier({ nEstimators }).fit(cancer.X, cancer.y).apply(cancer.Xtest);
    expect(leaves(3).toArray()).toEqual(
      leaves(8)
        .toArray()
        .map((row) => row.slice(0, 3)),
    );
  });

  test('a full tree recalls any table of distinct rows, of any finite numbers', () => {
    const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
    const rows = fc.uniqueArray(fc.tuple(number, number), { minLength: 1, selector: String });
    fc.assert(
      fc.property(rows, fc.nat(), (X, seed) => {
        const { below, normal } = seeded(seed);
        const [labels, values] = [X.map(() => below(4)), X.map(() => normal())];
        expect(new DecisionTreeClassifier().fit(X, labels).predict(X)).toEqual(labels);
        expect([...new DecisionTreeRegressor().fit(X, values).predict(X)]).toEqual(values);
      }),
    );
  });

  test.each([
    ['0.001 apart at 1e9', (i) => 1e9 + 0.001 * i],
    ['adjacent doubles', (i) => 1 + i * Number.EPSILON],
    ['subnormal', (i) => (i - 4) * Number.MIN_VALUE],
    ['near the largest double', (i) => 1.7e308 + i * 1e305],
  ])('values are told apart: %s', (_name, valueOf) => {
    const [X, y] = [range(9).map(valueOf), range(9).map((i) => i % 2)];
    expect(new DecisionTreeClassifier().fit(X, y).predict(X)).toEqual(y);
  });

  test.each([256, 257, 65_536, 65_537])(
    'the last of %i distinct values keeps its rank',
    (count) => {
      const y = range(count).map((i) => i === count - 1);
      expect(new DecisionTreeClassifier().fit(range(count), y).threshold[0]).toBe(count - 1.5);
    },
  );

  test('0 and −0 are one value', () => {
    expect(new DecisionTreeClassifier().fit([0, -0], [0, 1]).getNLeaves()).toBe(1);
  });

  test.each([
    ['an offset', (value) => value + 1e12],
    ['a huge scale', (value) => value * 2 ** 700],
    ['a tiny scale', (value) => value * 2 ** -700],
  ])('%s in y does not change the splits', (_name, change) => {
    const { X, y } = tables.diabetes;
    const grow = (targets) => new DecisionTreeRegressor({ maxLeafNodes: 12 }).fit(X, targets);
    expect(grow(y.map(change)).threshold).toEqual(grow(y).threshold);
  });

  test('a tree thousands deep can be grown, saved, asked and read', () => {
    const [X, y] = [range(4000), range(4000).map((i) => i % 2)];
    const tree = load(JSON.stringify(new DecisionTreeClassifier().fit(X, y)));
    expect(tree.getDepth()).toBe(3999);
    expect(tree.score(X, y)).toBe(1);
    expect(tree.rules()).toHaveLength(4000);
    expect(tree.exportText()).toContain('truncated');
  });

  test('a first split that gains nothing does not stop XOR', () => {
    const X = range(4).map((i) => [i >> 1, i & 1]);
    expect(new DecisionTreeClassifier().fit(X, [0, 1, 1, 0]).predict(X)).toEqual([0, 1, 1, 0]);
  });

  test('class weights shift the vote, and a class of weight 0 is never predicted', () => {
    const shares = (classWeight) =>
      new DecisionTreeClassifier({ classWeight }).fit([1, 1, 1], ['a', 'a', 'b']).predictProba([1]);
    expectClose(shares('balanced'), [0.5, 0.5]);
    expectClose(shares({ b: 6 }), [0.25, 0.75]);
    const forest = new RandomForestClassifier({ classWeight: { a: 0, c: 0 } });
    expect(forest.fit([1, 2, 3], ['a', 'b', 'c']).predict([1, 3])).toEqual(['b', 'b']);
  });

  test('options that do not fit the data, or each other, are refused', () => {
    const fit = (options) => () => new RandomForestRegressor(options).fit([1, 2], [-1, 1]);
    expectError(fit({ bootstrap: false, oobScore: true }), 'bad-option', 'oobScore');
    expectError(fit({ bootstrap: false, maxSamples: 0.5 }), 'bad-option', 'maxSamples');
    expectError(fit({ criterion: 'poisson' }), 'bad-input', '-1 at row 0');
    expect(fit({ nEstimators: 1, oobScore: true })().warnings[0].code).toBe('few-trees');
    const weightless = new DecisionTreeClassifier({ classWeight: { 0: 0, 1: 0 } });
    expectError(() => weightless.fit([1, 2], [0, 1]), 'bad-option', 'classWeight');
  });
});

describe('rules', () => {
  test('each example meets the rule of its leaf and no other, even as it is printed', () => {
    const { X, y } = makeXor({ nSamples: 200, labelNoise: 0.1 });
    const rows = X.toArray().map(([a, b]) => [1e9 + a, 1e-7 * b]);
    const tree = new DecisionTreeClassifier().fit(rows, y);
    const [leaves, predictions] = [tree.apply(rows), tree.predict(rows)];
    for (const { leaf, conditions, prediction, samples } of tree.rules()) {
      const meets = (row) =>
        conditions.every(({ feature, above, atMost, text }) => {
          const value = row[feature];
          const low = Number(text.match(/^(\S+) < | > (\S+)$/)?.findLast(Boolean) ?? -Infinity);
          const high = Number(text.match(/<= (\S+)$/)?.[1] ?? Infinity);
          const holds = value > (above ?? -Infinity) && value <= (atMost ?? Infinity);
          return holds && value > low && value <= high;
        });
      const met = range(200).filter((i) => meets(rows[i]));
      expect(met).toEqual(range(200).filter((i) => leaves[i] === leaf));
      expect([met.length, predictions[met[0]]]).toEqual([samples, prediction]);
    }
  });

  test('conditions on one feature are merged', () => {
    const tree = new DecisionTreeClassifier().fit([20, 30, 45, 70], ['no', 'no', 'yes', 'no']);
    const options = { featureNames: ['age'] };
    expect(tree.rules(options).map(({ text, purity }) => [text, purity])).toEqual([
      ['if age <= 37.5 then no', 1],
      ['if 37.5 < age <= 57.5 then yes', 1],
      ['if age > 57.5 then no', 1],
    ]);
    expect(tree.exportText(options).split('\n')).toEqual([
      '|--- age <= 37.5',
      '|   |--- class: no',
      '|--- age >  37.5',
      '|   |--- age <= 57.5',
      '|   |   |--- class: yes',
      '|   |--- age >  57.5',
      '|   |   |--- class: no',
      '',
    ]);
    expectError(() => tree.rules({ featureNames: ['a', 'b'] }), 'bad-option', /2 .* 1 /);
    expect(new DecisionTreeRegressor().fit([1, 1], [2, 3]).rules()).toMatchObject([
      { text: 'always 2.5', prediction: 2.5, purity: null },
    ]);
  });
});

describe.each([DecisionTreeClassifier, RandomForestClassifier])('%o', (Classifier) => {
  test('labels come back as given', () => {
    for (const y of [
      [1, 1, 2, 2],
      ['cat', 'cat', 'dog', 'dog'],
      [true, true, false, false],
      [7, 7, 7, 7],
    ]) {
      expect(new Classifier().fit([0, 1, 8, 9], y).predict([0, 1, 8, 9])).toEqual(y);
    }
  });

  test('the prediction is the most probable class', () => {
    const { X, y, Xtest } = tables.digits;
    const model = new Classifier({ maxDepth: 4 }).fit(X, y);
    const rows = model.predictProba(Xtest).toArray();
    expect(model.predict(Xtest)).toEqual(rows.map((row) => row.indexOf(Math.max(...row))));
    expectClose(rows.map(sum), Array(rows.length).fill(1));
  });

  test('a grid gets the answers that its points get alone', () => {
    const { X, y } = makeXor({ labelNoise: 0.1 });
    const model = new Classifier().fit(X, y);
    const grid = range(700).map((i) => [(i % 100) / 50 - 1, Math.floor(i / 100) / 3 - 1]);
    const alone = grid.flatMap((point) => model.predictProba([point]).toArray());
    expect(model.predictProba(grid).toArray()).toEqual(alone);
  });

  test('constant columns give one leaf and no importance', () => {
    const model = new Classifier().fit([3, 3, 3, 3], [0, 1, 1, 1]);
    expect([model.predict([0]), ...model.featureImportances]).toEqual([[1], 0]);
  });

  test('a wrong shape or a gap is refused, and named', () => {
    const model = new Classifier().fit(cancer.X, cancer.y);
    expectError(() => model.predict([1]), 'bad-input', /\b1\b/, /\b30\b/);
    expectError(() => model.apply([1]), 'bad-input', /\b1\b/, /\b30\b/);
    for (const cell of [NaN, null, undefined, '3']) {
      expectError(() => model.predict([cancer.X[0].with(2, cell)]), 'bad-input', 'row 0, column 2');
    }
  });
});
