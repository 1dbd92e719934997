import { OccamError, show } from '../errors.ts';
import type { Cell, Label } from '../values.ts';
import { toMatrix } from './numbers.ts';
import type { WireMatrix, WireSparse, WireTable } from './types.ts';

/** Like `toMatrix`, but a cell may also be a string, a boolean or a gap. */
export function toTable(
  value: unknown,
  path: string,
): WireMatrix | WireSparse | WireTable | undefined {
  const codeOf = new Map<Label, number>();
  let codes: Int32Array | undefined;
  const matrix = toMatrix(value, path, (cell, index, rows, cols) => {
    if (typeof cell === 'string' || typeof cell === 'boolean') {
      if (!codeOf.has(cell)) codeOf.set(cell, codeOf.size);
      (codes ??= new Int32Array(rows * cols).fill(-1))[index] = codeOf.get(cell)!;
    } else if (cell !== null && cell !== undefined) {
      const place = `row ${Math.floor(index / cols)}, column ${index % cols}`;
      const allowed = 'Only numbers, strings, booleans and gaps are allowed.';
      throw new OccamError('bad-input', `${path} has ${show(cell)} at ${place}. ${allowed}`);
    }
    return NaN;
  });
  if (!codes || matrix?.$ !== 'matrix') return matrix;
  return { ...matrix, $: 'table', classes: [...codeOf.keys()], codes };
}

export function fromTable({ rows, cols, data, classes, codes }: WireTable): Cell[][] {
  const cell = (index: number): Cell =>
    classes[codes[index]] ?? (Number.isNaN(data[index]) ? null : data[index]);
  return Array.from({ length: rows }, (_, i) =>
    Array.from({ length: cols }, (_, j) => cell(i * cols + j)),
  );
}
