import fc from 'fast-check';
import { ContentBasedRecommender, MatrixFactorization, load } from 'occam-ml';
import { describe, expect, test } from 'vitest';
import { expectClose, expectError, fixture } from '../support/expect.js';
import { ratingsWhere } from '../support/films.js';
import { seeded } from '../support/random.js';

const idsIn = (list) => list.map(({ item }) => item);
const columnsOf = (rows) => ({
  users: rows.map((row) => row[0]),
  items: rows.map((row) => row[1]),
  ratings: rows.map((row) => row[2]),
});

// The course's example: three romances and two action films. A dash is a missing rating.
const people = ['Alice', 'Bob', 'Carol', 'Dave'];
const toy = {
  ...columnsOf(
    ['5500', '5--0', '-40-', '0054', '005-'].flatMap((row, film) =>
      people.flatMap((name, i) => (row[i] === '-' ? [] : [[name, film, Number(row[i])]])),
    ),
  ),
  itemFeatures: {
    items: [0, 1, 2, 3, 4],
    features: [
      [0.9, 0],
      [1, 0.01],
      [0.99, 0],
      [0.1, 1],
      [0, 0.9],
    ],
  },
};

/** A simulated table of low rank, with ratings of spread `scale`. The held-out part has no noise. */
function simulate({ users, items, rank, share, noise, scale = 1, offset = 0 }) {
  const { matrix, normal, uniform } = seeded(3);
  const [tastes, features] = [matrix(users, rank), matrix(items, rank)];
  const [train, heldOut] = [[], []];
  tastes.forEach((taste, user) =>
    features.forEach((x, item) => {
      const truth = taste.reduce((sum, t, j) => sum + t * x[j], 0) / Math.sqrt(rank);
      if (uniform() < share) train.push([user, item, offset + scale * (truth + noise * normal())]);
      else heldOut.push([user, item, offset + scale * truth]);
    }),
  );
  const itemFeatures = { items: features.map((_, item) => item), features };
  return { train: { ...columnsOf(train), itemFeatures }, heldOut: columnsOf(heldOut) };
}

describe.each([
  ['MatrixFactorization', MatrixFactorization],
  ['ContentBasedRecommender', ContentBasedRecommender],
])('%s', (_name, Class) => {
  test("fills in the course's table", () => {
    const model = new Class().fit(toy);
    const stars = model.predict(['Bob', 'Alice', 'Dave', 'Carol', 'Dave'], [1, 2, 4, 1, 2]);
    expect(Math.min(...stars.slice(0, 3))).toBeGreaterThan(3);
    expect(Math.max(...stars.slice(3))).toBeLessThan(1);
    expect(idsIn(model.recommend('Dave'))).toEqual([4, 2]);
    expect(idsIn(model.recommendFor({ items: [3, 0], ratings: [5, 0] }))[0]).toBe(4);
    expect(model.similarItems(3)[0].item).toBe(4);
  });

  test.each([
    { users: 200, items: 150, rank: 3, share: 0.3, noise: 0.1 },
    { users: 150, items: 200, rank: 5, share: 0.25, noise: 0.2, scale: 100, offset: 1e9 },
    { users: 300, items: 40, rank: 2, share: 0.4, noise: 0.1, scale: 1e-100, offset: -5e-100 },
  ])('recovers a simulated table of rank $rank to within its noise', (design) => {
    const { train, heldOut } = simulate(design);
    const model = new Class().fit(train);
    expect(model.status).toBe('converged');
    expect(model.evaluate(heldOut, { n: 0 }).rmse / (design.scale ?? 1)).toBeLessThan(design.noise);
    // Who rated what is random here, so only the predicted ratings should count.
    expect(idsIn(model.recommend(7))).toEqual(idsIn(model.recommend(7, { ranking: 'stars' })));
  });

  test('a stranger gets the mean plus the bias of the item, or the mean', () => {
    const model = new Class().fit(toy);
    expectClose(model.globalMean, 33 / 15);
    expectClose(model.predict(['Eve', 'Eve'], [3, 99]), [33 / 15 + model.itemBias[3], 33 / 15]);
    expect(model.recommend('Eve')).toHaveLength(5);
    expect(model.recommendFor({ items: [], ratings: [] })).toEqual(model.recommend('Eve'));
    expect(model.recommendFor({ items: [99], ratings: [5] })).toEqual(model.recommend('Eve'));
  });

  test("a stranger gets each item's mean under mean normalisation, and 0 under none", () => {
    const forEve = (normalization) =>
      new Class({ normalization }).fit(toy).predict(Array(5).fill('Eve'), [0, 1, 2, 3, 4]);
    expectClose(forEve('mean'), [2.5, 2.5, 2, 2.25, 5 / 3]);
    expectClose(forEve('none'), [0, 0, 0, 0, 0]);
  });

  const withRating = (user, item, rating) => ({
    ...toy,
    users: [...toy.users, user],
    items: [...toy.items, item],
    ratings: [...toy.ratings, rating],
  });

  test('zero is a rating', () => {
    const model = new Class().fit(withRating('Zed', 0, 0));
    expectClose(model.globalMean, 33 / 16);
    expect(idsIn(model.recommend('Zed')).toSorted((a, b) => a - b)).toEqual([1, 2, 3, 4]);
    expect(model.predict(['Zed'], [0])[0]).toBeLessThan(model.predict(['Eve'], [0])[0]);
  });

  test('of a repeated pair the last counts, with a warning', () => {
    const model = new Class().fit(withRating('Alice', 0, 1));
    const plain = new Class().fit({ ...toy, ratings: toy.ratings.with(0, 1) });
    expect(model.warnings.map(({ code }) => code)).toEqual(['repeated-ratings']);
    expect(model.userFactors).toEqual(plain.userFactors);
  });

  test('the order of the rows changes nothing', () => {
    const [users, items, ratings] = [toy.users, toy.items, toy.ratings].map((c) => c.toReversed());
    const reversed = new Class().fit({ ...toy, users, items, ratings });
    expect(JSON.stringify(reversed)).toBe(JSON.stringify(new Class().fit(toy)));
  });

  test('any small table gives predictions in range, and sorted lists of unrated items', () => {
    const ids = [0, 1, '1', 'a', -2.5, 'ü'];
    const id = fc.constantFrom(...ids);
    const rows = fc.array(fc.tuple(id, id, fc.integer({ min: -2, max: 2 })), {
      minLength: 1,
      maxLength: 40,
    });
    const options = fc.record({
      alpha: fc.constantFrom('auto', 0, 1),
      normalization: fc.constantFrom('biases', 'mean', 'none'),
      ...(Class === MatrixFactorization && { solver: fc.constantFrom('als', 'gd') }),
    });
    const itemFeatures = { items: ids, features: ids.map((_, i) => [i % 2, 7, i]) };
    fc.assert(
      fc.property(rows, options, fc.constantFrom(0, 1, 1e6), (given, chosen, scale) => {
        const data = columnsOf(
          given.map(([user, item, rating]) => [user, item, 0.1 + scale * rating]),
        );
        const model = new Class(chosen).fit({ ...data, itemFeatures });
        for (const stars of model.predict(ids, ids.toReversed())) {
          expect(stars).toBeGreaterThanOrEqual(Math.min(...data.ratings));
          expect(stars).toBeLessThanOrEqual(Math.max(...data.ratings));
        }
        const own = ratingsWhere(data, (row) => data.users[row] === data.users[0]);
        const unrated = new Set(model.items.filter((item) => !own.items.includes(item)));
        for (const list of [model.recommend(data.users[0]), model.recommendFor(own)]) {
          expect(new Set(idsIn(list))).toEqual(unrated);
          expect(list.every(({ score }) => Number.isFinite(score))).toBe(true);
          expect(list).toEqual(list.toSorted((a, b) => b.score - a.score));
        }
      }),
    );
  });

  test('mismatched columns and unknown items are refused', () => {
    const model = new Class().fit(toy);
    expectError(
      () => model.fit({ ...toy, users: ['Alice'] }),
      'bad-input',
      '1 users',
      '15 ratings',
    );
    expectError(() => model.predict(['Alice'], [0, 1]), 'bad-input', '1 users', '2 items');
    expectError(() => model.recommendFor({ items: [0], ratings: [] }), 'bad-input', '1 items');
    expectError(() => model.similarItems('Jaws'), 'bad-input', 'Jaws');
    expectError(() => model.recommend('Bob', { n: -1 }), 'bad-option', 'n must');
  });

  test('a saved model whose parts do not fit is refused', () => {
    const other = new Class().fit(
      simulate({ users: 7, items: 6, rank: 3, share: 1, noise: 0 }).train,
    );
    for (const name of [
      'users',
      'items',
      'itemBias',
      'userFactors',
      'table',
      'basis',
      'itemVariances',
    ]) {
      const saved = new Class().fit(toy).toJSON();
      saved.fitted.fields[name] = other.toJSON().fitted.fields[name];
      expectError(() => load(saved), 'bad-model');
    }
  });
});

describe("the course's cost", () => {
  const options = { nFactors: 2, alpha: 0.5, normalization: 'none', tol: 1e-10, maxIter: 20_000 };
  const framesOf = (more) => [...new MatrixFactorization({ ...options, ...more }).steps(toy)];

  test('alternating least squares lowers J at every step', () => {
    const frames = framesOf({});
    const costs = frames.map(({ metrics }) => metrics.cost);
    expect(frames.slice(0, 4).map(({ phase }) => phase)).toEqual([
      'users',
      'items',
      'users',
      'items',
    ]);
    expect(costs).toEqual(costs.toSorted((a, b) => b - a));

    const { userFactors, itemFactors } = frames.at(-1).model;
    const [theta, x] = [userFactors.toArray(), itemFactors.toArray()];
    const errors = toy.ratings.map((y, row) =>
      theta[people.indexOf(toy.users[row])].reduce(
        (sum, t, j) => sum + t * x[toy.items[row]][j],
        -y,
      ),
    );
    const squares = (values) => Math.hypot(...values.flat()) ** 2;
    expectClose(costs.at(-1), squares(errors) / 2 + (0.5 / 2) * (squares(theta) + squares(x)));
  });

  test.each(['auto', 0.05])(
    'gradient descent at the rate %s finds the same minimum',
    (learningRate) => {
      const { status, metrics } = framesOf({ solver: 'gd', learningRate }).at(-1);
      expect(status).toBe('converged');
      expectClose(metrics.cost, framesOf({}).at(-1).metrics.cost, 1e-6);
    },
  );

  test.each([1, 1e300])('gradient descent at the rate %s diverges, and says so', (learningRate) => {
    const { status, model } = framesOf({ solver: 'gd', learningRate }).at(-1);
    expect(status).toBe('diverged');
    expect(model.warnings[0].code).toBe('diverged');
    expect(model.userFactors.data.every(Number.isFinite)).toBe(true);
  });

  test("content-based filtering equals scikit-learn's Ridge for each user", () => {
    const { features, coef, intercept, ...ratings } = fixture('recommend');
    const itemFeatures = { items: features.map((_, item) => item), features };
    const model = new ContentBasedRecommender({ alpha: 0.7, normalization: 'none' }).fit({
      ...ratings,
      itemFeatures,
    });
    expectClose(model.userFactors, coef, 1e-6);
    expectClose(model.userBias, intercept, 1e-4);
  });
});

describe('item features', () => {
  const fit = (itemFeatures) => new ContentBasedRecommender().fit({ ...toy, itemFeatures });
  const entries = [...toy.itemFeatures.features.entries()];

  test('may be a Map or an object', () => {
    const expected = JSON.stringify(fit(toy.itemFeatures));
    expect(JSON.stringify(fit(new Map(entries)))).toBe(expected);
    expect(JSON.stringify(fit(Object.fromEntries(entries)))).toBe(expected);
  });

  test('let an item that nobody rated be recommended', () => {
    const model = fit(new Map([...entries, ['new action', [0, 1]], ['new romance', [1, 0]]]));
    expect(model.recommend('Carol')[0].item).toBe('new action');
    expect(idsIn(model.recommend('Alice')).at(-1)).toBe('new action');
  });

  test('must cover every rated item', () => {
    expectError(() => fit(new Map(entries.slice(1))), 'bad-input', 'item 0');
    expectError(() => fit({ ...toy.itemFeatures, items: [0] }), 'bad-input', '1 items', '5 rows');
  });
});
