import { expect } from 'vitest';
import { holdOut, loadTable } from './tables.js';

const tables = new Map();

/** The training rows of a case in the linear fixture, and the held-out rows. */
export function dataFor({ table, rows }) {
  if (!tables.has(table)) tables.set(table, holdOut(loadTable(table)));
  const { X, y, Xtest } = tables.get(table);
  return { X: X.slice(0, rows ?? X.length), y: y.slice(0, rows ?? y.length), Xtest };
}

/** Rows as a compressed sparse matrix. */
export function toSparse(rows) {
  const [indptr, indices, data] = [[0], [], []];
  for (const row of rows) {
    row.forEach((value, column) => value !== 0 && indices.push(column) && data.push(value));
    indptr.push(data.length);
  }
  return { rows: rows.length, cols: rows[0].length, indptr, indices, data };
}

export const warningCodes = (model) => model.warnings.map(({ code }) => code);

/** Compares a model's gradient at θ with central differences of its cost. */
export function expectTrueGradient(model, X, y, theta) {
  const costAt = (j, change) => model.cost(X, y, theta.with(j, theta[j] + change));
  model.gradient(X, y, theta).forEach((slope, j) => {
    expect(slope).toBeCloseTo((costAt(j, 1e-5) - costAt(j, -1e-5)) / 2e-5, 6);
  });
}
