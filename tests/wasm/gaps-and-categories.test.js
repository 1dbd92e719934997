import fc from 'fast-check';
import {
  KNeighborsClassifier,
  OneHotEncoder,
  SimpleImputer,
  StandardScaler,
  crossValScore,
  load,
  makePipeline,
  permutationImportance,
} from 'occam-ml';
import { describe, expect, test } from 'vitest';
import { expectClose, expectError, fixture } from '../support/expect.js';
import { loadTable } from '../support/tables.js';

const reloaded = (model) => load(JSON.stringify(model));

describe('SimpleImputer', () => {
  test('equals scikit-learn, with gaps of every kind', () => {
    const gap = (place) => [NaN, null, undefined][place % 3];
    const X = loadTable('penguins').X.map((row, i) =>
      row.map((cell, j) => ((4 * i + j) % 7 === 0 ? gap(i) : cell)),
    );
    const { imputed } = fixture('selection');
    for (const [strategy, statistics] of Object.entries({
      ...imputed,
      mostFrequent: imputed.most_frequent,
    })) {
      const imputer = new SimpleImputer({ strategy });
      const filled = X.map((row) => row.map((cell, j) => cell || statistics[j]));
      expectClose(imputer.fitTransform(X), filled, 1e-12);
      expectClose(imputer.statistics, statistics, 1e-12);
    }
  });

  test('a column that is all gaps keeps its place', () => {
    const imputer = new SimpleImputer().fit([
      [null, 1],
      [NaN, 3],
    ]);
    expect(
      imputer
        .transform([
          [null, null],
          [5, 5],
        ])
        .toArray(),
    ).toEqual([
      [0, 2],
      [5, 5],
    ]);
    expect(imputer.warnings[0].code).toBe('empty-column');
  });

  test('huge values neither overflow nor drift', () => {
    for (const strategy of ['mean', 'median']) {
      for (const value of [1.7e308, 1e9 + 0.1]) {
        const column = [null, ...Array.from({ length: 1000 }, () => value)];
        expect(new SimpleImputer({ strategy }).fit(column).statistics[0]).toBe(value);
      }
    }
  });

  test('fills words, a chosen marker, and adds indicators', () => {
    const X = [
      ['b', 1],
      ['?', null],
      ['a', 1],
      ['b', 2],
    ];
    const filled = (options) =>
      reloaded(new SimpleImputer({ missingValues: '?', ...options }).fit(X)).transform(X)[1];
    expect(filled({ strategy: 'most_frequent', addIndicator: true })).toEqual(['b', 1, 1, 1]);
    expect(filled({ strategy: 'constant' })).toEqual(['missing_value', 0]);
    expect(filled({ strategy: 'constant', fillValue: false })).toEqual([false, false]);
    expect([...new SimpleImputer({ missingValues: -1 }).fitTransform([1, -1, 3]).data]).toEqual([
      1, 2, 3,
    ]);
    expectError(() => new SimpleImputer().fit([[1, '3']]), 'bad-input', "'3' at row 0, column 1");
  });
});

describe('OneHotEncoder', () => {
  const X = [
    ['red', 2, true],
    ['blue', NaN, false],
    [null, 1, true],
  ];

  test('gives each category a column, in order, with gaps last', () => {
    const encoder = reloaded(new OneHotEncoder().fit(X));
    expect(encoder.categories).toEqual([
      ['blue', 'red', null],
      [1, 2, null],
      [false, true],
    ]);
    expect(encoder.getFeatureNamesOut().join(' ')).toBe(
      'x0_blue x0_red x0_null x1_1 x1_2 x1_null x2_false x2_true',
    );
    expect(encoder.transform([['red', undefined, false]]).toArray()).toEqual([
      [0, 1, 0, 0, 0, 1, 1, 0],
    ]);
  });

  test('an unknown category is all zeros, or refused on request', () => {
    const encode = (options) =>
      new OneHotEncoder(options).fit(['a', 1]).transform([1, '1']).toArray();
    expect(encode()).toEqual([
      [1, 0],
      [0, 0],
    ]);
    expectError(() => encode({ handleUnknown: 'error' }), 'bad-input', "'1' at row 1, column 0");
  });

  test('drops, follows listed categories, and passes other columns through', () => {
    const names = (options) =>
      new OneHotEncoder(options).fit(X).getFeatureNamesOut(['a', 'b', 'c']).join(' ');
    expect(names({ drop: 'first' })).toBe('a_red a_null b_2 b_null c_true');
    expect(names({ drop: 'if_binary', categories: [['z', 'y', 'x'], [5], [true, false]] })).toBe(
      'a_z a_y a_x b_5 c_false',
    );
    const mixed = new OneHotEncoder({ columns: [1] });
    expect(
      mixed
        .fitTransform([
          [7.5, 'a'],
          [0, 'b'],
        ])
        .toArray(),
    ).toEqual([
      [7.5, 1, 0],
      [0, 0, 1],
    ]);
    expectError(() => mixed.transform([[null, 'a']]), 'bad-input', 'row 0, column 0');
    expectError(() => names({ columns: [3] }), 'bad-option', 'columns');
    expectError(() => names({ categories: [[1, 1], [1], [1]] }), 'bad-option', 'twice');
  });

  test('decoding undoes encoding', () => {
    const cell = fc.constantFrom('a', 'é', '', 0, 1.5, true, false, null);
    const options = fc.record({
      drop: fc.constantFrom(null, 'if_binary'),
      sparseOutput: fc.boolean(),
    });
    fc.assert(
      fc.property(fc.array(fc.tuple(cell, cell), { minLength: 1 }), options, (rows, chosen) => {
        const encoder = new OneHotEncoder(chosen);
        const decoded = encoder.inverseTransform(encoder.fitTransform(rows));
        const cells = decoded
          .toArray?.()
          .map((row) => row.map((x) => (Number.isNaN(x) ? null : x)));
        expect(cells ?? decoded).toEqual(rows);
      }),
    );
  });

  test('a dense encoding that is too big is refused', () => {
    const ids = Array.from({ length: 20_000 }, (_, i) => `id${i}`);
    expectError(
      () => new OneHotEncoder().fitTransform(ids),
      'too-large',
      '20000 × 20000',
      'sparseOutput',
    );
    expect(new OneHotEncoder({ sparseOutput: true }).fitTransform(ids).data).toHaveLength(20_000);
  });
});

test('a table of numbers, words and gaps can be cross-validated', () => {
  const { X, y } = loadTable('penguins');
  const size = (mass, i) => (i === 0 ? 'unique' : mass > 4500 ? 'large' : 'small');
  const table = X.map(([length, depth, , mass], i) => [
    length,
    i % 20 === 0 ? null : depth,
    size(mass, i),
  ]);
  const pipeline = makePipeline(
    new SimpleImputer({ strategy: 'most_frequent' }),
    new OneHotEncoder({ columns: [2] }),
    new StandardScaler(),
    new KNeighborsClassifier(),
  );
  expect(Math.min(...crossValScore(pipeline, table, y))).toBeGreaterThan(0.88);
  const { importancesMean } = permutationImportance(pipeline.fit(table, y), table, y);
  expect(Math.min(...importancesMean)).toBeGreaterThan(0.02);
});

test('a column of many numbers, in any order, keeps each apart', () => {
  const values = Array.from({ length: 3000 }, (_, i) => (i * 37) % 1000);
  const encoded = new OneHotEncoder({ sparseOutput: true }).fitTransform(values);
  expect([...encoded.indices]).toEqual(values);
});
