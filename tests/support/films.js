import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

/** MovieLens as `{ users, items, ratings, films }`. A film is `{ id, title, year, genres }`. */
export function loadFilms() {
  const file = readFileSync(new URL('../../data/movielens.json.gzip', import.meta.url));
  return JSON.parse(gunzipSync(file));
}

/** The ratings whose row passes a test. */
export function ratingsWhere({ users, items, ratings }, isKept) {
  const keep = (column) => column.filter((_, row) => isKept(row));
  return { users: keep(users), items: keep(items), ratings: keep(ratings) };
}

/** Every fifth rating held out. */
export function splitRatings(data, offset = 0) {
  return {
    train: ratingsWhere(data, (row) => row % 5 !== offset),
    heldOut: ratingsWhere(data, (row) => row % 5 === offset),
  };
}

/** A row of 0s and 1s for each film, with a column for each genre. */
export function genreFeatures(films) {
  const names = [...new Set(films.flatMap(({ genres }) => genres))].toSorted();
  return {
    items: films.map(({ id }) => id),
    features: films.map(({ genres }) => names.map((name) => Number(genres.includes(name)))),
  };
}
