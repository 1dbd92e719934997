import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

/** A table of data/ as `{ X, y, names }`. The last column is y. */
export function loadTable(name) {
  const file = readFileSync(new URL(`../../data/${name}.csv.gzip`, import.meta.url));
  const [names, ...rows] = String(gunzipSync(file))
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const y = rows.map((row) => row.pop()).map((cell) => (isNaN(cell) ? cell : Number(cell)));
  return { X: rows.map((row) => row.map(Number)), y, names };
}

/** Every fifth row held out, as the fixtures' script does it. */
export function holdOut({ X, y }) {
  const train = (_, row) => row % 5 !== 0;
  const test = (_, row) => row % 5 === 0;
  return { X: X.filter(train), y: y.filter(train), Xtest: X.filter(test), ytest: y.filter(test) };
}
