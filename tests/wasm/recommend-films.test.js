import { ContentBasedRecommender, MatrixFactorization } from 'occam-ml';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../support/expect.js';
import { genreFeatures, loadFilms, ratingsWhere, splitRatings } from '../support/films.js';

const data = loadFilms();
const { train, heldOut } = splitRatings(data);
const filmOf = new Map(data.films.map((film) => [film.id, film]));
const [toyStory, toyStory2, starWars, empire, godfather, godfather2] = [
  1, 3114, 260, 1196, 858, 1221,
];
const horror = { items: [1258, 1982, 1347], ratings: [5, 5, 5] };

const idsIn = (list) => list.map(({ item }) => item);
const countOf = (genre, list) =>
  list.filter(({ item }) => filmOf.get(item).genres.includes(genre)).length;
const ratingsOf = (source, user) => ratingsWhere(source, (row) => source.users[row] === user);
const rmseOf = (model) => model.evaluate(heldOut, { n: 0 }).rmse;

/** NDCG@10, worked out apart from the library's own. */
function ndcgOf(listFor, source) {
  const gain = (hits) => hits.reduce((sum, hit, place) => sum + hit / Math.log2(place + 2), 0);
  const liked = ratingsWhere(source, (row) => source.ratings[row] >= 4);
  const scores = [...new Set(liked.users)].map((user) => {
    const { items } = ratingsOf(liked, user);
    const hits = idsIn(listFor(user)).map((item) => items.includes(item));
    return gain(hits) / gain(items.slice(0, 10).map(() => 1));
  });
  return scores.reduce((sum, score) => sum + score) / scores.length;
}

describe('MatrixFactorization', () => {
  const model = new MatrixFactorization().fit(train);
  const someUsers = ratingsWhere(heldOut, (row) => heldOut.users[row] % 5 === 0);

  test('predicts and ranks held-out ratings well by default', () => {
    const { rmse, ndcg, itemMeanRmse, globalMeanRmse } = model.evaluate(heldOut);
    expect(model.warnings).toEqual([]);
    expect(rmse).toBeLessThan(0.858);
    expect(ndcg).toBeGreaterThan(0.29);
    expectClose([itemMeanRmse, globalMeanRmse], [1, 1.06], 0.01);
  });

  test('the blend beats popularity, which beats predicted stars', () => {
    const [blend, popularity, stars] = ['blend', 'popularity', 'stars'].map(
      (ranking) => model.evaluate(someUsers, { ranking }).ndcg,
    );
    expectClose(
      blend,
      ndcgOf((user) => model.recommend(user), someUsers),
    );
    expect(blend).toBeGreaterThan(1.5 * popularity);
    expect(popularity).toBeGreaterThan(stars);
  });

  test('people left out of training are served almost as well', () => {
    const without = new MatrixFactorization().fit(
      ratingsWhere(train, (row) => train.users[row] % 5 !== 0),
    );
    const ndcg = ndcgOf((user) => without.recommendFor(ratingsOf(train, user)), someUsers);
    expect(ndcg).toBeGreaterThan(0.9 * model.evaluate(someUsers).ndcg);
  });

  test('a known user who comes as a newcomer gets nearly the same predictions', () => {
    const { users, items } = ratingsOf(heldOut, 15);
    expectClose(model.predictFor(ratingsOf(train, 15), items), model.predict(users, items), 0.05);
  });

  test('a few ratings give a fitting list', () => {
    expect(idsIn(model.recommendFor({ items: [toyStory], ratings: [5] }))).toContain(toyStory2);
    expect(countOf('Horror', model.recommendFor(horror))).toBeGreaterThanOrEqual(5);
    expect(model.similarItems(godfather)[0].item).toBe(godfather2);
  });

  test('only a film that was liked pulls in its sequel', () => {
    const listAfter = (rating) =>
      idsIn(model.recommendFor({ items: [starWars], ratings: [rating] }));
    expect(listAfter(5).slice(0, 2)).toContain(empire);
    expect(listAfter(2)).not.toContain(empire);
    expect(listAfter(0.5)).not.toContain(empire);
  });

  test('a recommendation is explained by the liked films most like it', () => {
    const newcomer = { items: [toyStory, starWars, godfather], ratings: [5, 5, 1] };
    const reasons = model.explainFor(newcomer, empire);
    expect(idsIn(reasons)).toEqual([starWars, toyStory]);
    expectClose(reasons[0].score + reasons[1].score, 1);
  });

  test('gradient descent converges by default', () => {
    const descended = new MatrixFactorization({ solver: 'gd' }).fit(train);
    expect(descended.status).toBe('converged');
    expect(rmseOf(descended)).toBeLessThan(0.9);
  });
});

describe('ContentBasedRecommender', () => {
  const described = { ...train, itemFeatures: genreFeatures(data.films) };
  const model = new ContentBasedRecommender().fit(described);

  test('beats the simpler normalisations, and popularity', () => {
    const { rmse, ndcg } = model.evaluate(heldOut);
    expect(rmse).toBeLessThan(0.87);
    expect(ndcg).toBeGreaterThan(0.155);
    for (const normalization of ['mean', 'none']) {
      expect(rmseOf(new ContentBasedRecommender({ normalization }).fit(described))).toBeGreaterThan(
        rmse,
      );
    }
  });

  test('follows the genres that were liked', () => {
    expect(countOf('Horror', model.recommendFor(horror))).toBeGreaterThanOrEqual(4);
    expect(countOf('Animation', model.similarItems(toyStory))).toBe(10);
  });
});
