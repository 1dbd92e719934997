// Generated data. Nothing here needs Node, so a browser can make it too.
import { seeded } from '../support/random.js';

export function toRows({ data, rows, cols }) {
  const blank = Array.from(data.subarray(0, cols));
  return Array.from({ length: rows }, (_, i) => {
    const row = blank.slice();
    for (let j = 0; j < cols; j++) row[j] = data[i * cols + j];
    return row;
  });
}

/**
 * Classes that overlap, in columns that are correlated and have no zeros or ties. `y` is the class
 * and `value` a noisy linear target. Another `seed` gives other rows from the same source.
 */
export function overlapping(rows, cols, classes, seed = 1) {
  const causeCount = Math.min(cols, 12);
  const source = seeded(cols);
  const [centres, mixes] = [source.matrix(classes, causeCount), source.matrix(cols, 2)];
  const { normal, uniform } = seeded(1000 + seed);
  const [data, y, value] = [new Float64Array(rows * cols), [], new Float64Array(rows)];
  const ownCause = Int32Array.from(mixes, (_, j) => j % causeCount);
  const otherCause = Int32Array.from(mixes, (_, j) => Math.floor(j / 3 + 1) % causeCount);
  for (let i = 0; i < rows; i++) {
    y.push(i % classes);
    const causes = centres[y[i]].map((centre) => centre + normal());
    for (let j = 0; j < cols; j++) {
      const signal = mixes[j][0] * causes[ownCause[j]] + (mixes[j][1] * causes[otherCause[j]]) / 2;
      data[i * cols + j] = signal + uniform() - 0.5;
    }
    value[i] = causes[0] - causes[1] + normal() / 2;
  }
  return { X: { data, rows, cols }, y, value };
}

/** Independent columns, in which no direction says more than another, and labels unrelated to them. */
export function noise(rows, cols, classes, seed = 1) {
  const { normal } = seeded(seed);
  const data = Float64Array.from({ length: rows * cols }, () => normal());
  return { X: { data, rows, cols }, y: Array.from({ length: rows }, (_, i) => i % classes) };
}

/** A few values are common and most are rare, as with words and films. */
const skewed = (uniform, count) => Math.floor(Math.exp(Math.log(count) * uniform()));

/** Messages of some 2 KB, in two classes that prefer different words. */
export function messages(count, seed = 1) {
  const { uniform } = seeded(seed);
  const words = Array.from({ length: 100_000 }, (_, word) => (word * 7919 + 50).toString(36));
  const labels = Array.from({ length: count }, (_, i) => i % 2);
  const drawn = Array(450);
  const write = (label) => {
    for (let i = 0; i < drawn.length; i++) drawn[i] = words[skewed(uniform, 99_000) + label];
    return drawn.join(' ');
  };
  return { texts: labels.map(write), labels };
}

/** Ratings from 1 to 5, a hundred for each user, that follow three hidden tastes. */
export function ratings(count) {
  const { matrix, normal, uniform } = seeded(5);
  const [tastes, traits] = [matrix(Math.ceil(count / 100), 3), matrix(9000, 3)];
  const data = { users: [], items: [], ratings: [] };
  tastes.forEach((taste, user) => {
    const seen = new Set();
    while (seen.size < 100) seen.add(skewed(uniform, traits.length));
    for (const item of seen) {
      const liking = taste.reduce((sum, x, k) => sum + x * traits[item][k], normal());
      data.users.push(user);
      data.items.push(item);
      data.ratings.push(Math.min(5, Math.max(1, Math.round(3.5 + liking / 2))));
    }
  });
  return data;
}
