import { seeded } from '../support/random.js';
import { loadTable } from '../support/tables.js';

/** Rows as `{ data, rows, cols }`, which reaches the native peer as a NumPy array. */
export function pack(rows) {
  return { data: Float64Array.from(rows.flat()), rows: rows.length, cols: rows[0].length };
}

export function shuttle() {
  const { X, y } = loadTable('shuttle');
  return { X: pack(X), y };
}

/** MNIST digits in [0, 1]. Past the 4,000 kept for training, they repeat, shifted by a pixel. */
export function digitPictures(count) {
  const { X, y } = loadTable('mnist');
  const scaled = X.map((row) => row.map((pixel) => pixel / 255));
  const shifted = (row, by) => row.map((_, pixel) => row[pixel + by] ?? 0);
  const shifts = [0, 1, 28, -1, -28];
  const indices = Array.from({ length: count }, (_, i) => i);
  return {
    X: pack(indices.map((i) => shifted(scaled[i % 4000], shifts[Math.floor(i / 4000) % 5]))),
    y: indices.map((i) => y[i % 4000]),
    Xtest: pack(scaled.slice(4000)),
    ytest: y.slice(4000),
  };
}

/** Two overlapping classes in the plane, and the 256 × 256 grid on which a lab would draw them. */
export function plane(count) {
  const { matrix, normal } = seeded(7);
  const X = matrix(count, 2);
  const y = X.map(([a, b]) => Number(Math.sin(2 * a) + 0.4 * normal() > b));
  const cell = (i) => [((i % 256) / 255) * 6 - 3, (Math.floor(i / 256) / 255) * 6 - 3];
  return { X: pack(X), y, grid: pack(Array.from({ length: 256 * 256 }, (_, i) => cell(i))) };
}
