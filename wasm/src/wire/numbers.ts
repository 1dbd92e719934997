import { maxCells } from '../../generated/limits.ts';
import { OccamError, show } from '../errors.ts';
import { borrowRows } from './borrowed-rows.ts';
import { borrow } from './ownership.ts';
import {
  isList,
  isObject,
  isTagged,
  type Wire,
  type WireMatrix,
  type WireSparse,
} from './types.ts';

function badInput(message: string): OccamError {
  return new OccamError('bad-input', message);
}

function notANumber(path: string, value: unknown, place: string): OccamError {
  return badInput(`${path} has ${show(value)} at ${place}. Only finite numbers are allowed.`);
}

function holdsNumbers(list: ArrayLike<unknown>): list is ArrayBufferView & ArrayLike<number> {
  return ArrayBuffer.isView(list) && typeof list[0] !== 'bigint';
}

/** Gives the number that stands for a cell that is none, or throws. */
type OtherCell = (cell: unknown, index: number, rows: number, cols: number) => number;

function copyNumbers(
  list: ArrayLike<unknown>,
  other: (cell: unknown, index: number) => number,
): Float64Array {
  if (holdsNumbers(list)) return new Float64Array(list);
  if (ArrayBuffer.isView(list)) return Float64Array.from(list, Number);
  const numbers = new Float64Array(list.length);
  for (let i = 0; i < list.length; i++) {
    const value = list[i];
    numbers[i] = typeof value === 'number' ? value : other(value, i);
  }
  return numbers;
}

export function toVector(list: ArrayLike<unknown>, path: string): Float64Array {
  if (list instanceof Float64Array) return borrow(list);
  return copyNumbers(list, (cell, row) => {
    throw notANumber(path, cell, `row ${row}`);
  });
}

export function toIntegers(list: ArrayLike<unknown>, path: string): Int32Array {
  if (list instanceof Int32Array) return borrow(list);
  const numbers = toVector(list, path);
  const integers = new Int32Array(numbers);
  let row = 0;
  while (row < numbers.length && integers[row] === numbers[row]) row++;
  if (row === numbers.length) return integers;
  throw badInput(`${path} has ${numbers[row]} at row ${row}. Only whole numbers are allowed.`);
}

/** The core checks this too, but only once the numbers have been copied. */
export function requireRoom(path: string, rows: number, cols: number): void {
  if (rows * cols <= maxCells) return;
  const message = `${path} has ${rows} × ${cols} numbers. The limit is ${maxCells} numbers.`;
  throw new OccamError('too-large', message);
}

function fromRows(
  list: ArrayLike<unknown>,
  cols: number,
  path: string,
  other: OtherCell,
): WireMatrix {
  const rows = list.length;
  requireRoom(path, rows, cols);
  const borrowed = borrowRows(list, cols);
  if (borrowed) return borrowed;
  const data = new Float64Array(rows * cols);
  for (let i = 0, next = 0; i < rows; i++) {
    const row = list[i];
    if (!isList(row)) throw badInput(`${path} has ${show(row)} as row ${i}, in place of an array.`);
    if (row.length !== cols) {
      throw badInput(
        `${path} is ragged: row ${i} has ${row.length} columns, but row 0 has ${cols}.`,
      );
    }
    for (let j = 0; j < cols; j++, next++) {
      const value = row[j];
      data[next] = typeof value === 'number' ? value : other(value, next, rows, cols);
    }
  }
  return { $: 'matrix', rows, cols, data };
}

function fromFlat(
  list: ArrayLike<unknown>,
  rows: number,
  cols: number,
  path: string,
  other: OtherCell,
): WireMatrix {
  requireRoom(path, rows, cols);
  if (list.length !== rows * cols) {
    throw badInput(`${path} is ${rows} × ${cols}, but its data has ${list.length} numbers.`);
  }
  const data = holdsNumbers(list)
    ? borrow(list)
    : copyNumbers(list, (cell, index) => other(cell, index, rows, cols));
  return { $: 'matrix', rows, cols, data };
}

function hasNamedColumns(X: unknown): boolean {
  if (isList(X)) return isObject(X[0]) && X[0].constructor === Object;
  return isObject(X) && isList(X['columns']) && !('data' in X);
}

function toCount(value: unknown, path: string): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 0) return value;
  throw badInput(`${path} must be a whole number of at least 0, but is ${show(value)}.`);
}

/** Gives undefined for a value that has none of a matrix's forms. */
export function toMatrix(
  value: unknown,
  path: string,
  other: OtherCell = (cell, index, _rows, cols) => {
    throw notANumber(path, cell, `row ${Math.floor(index / cols)}, column ${index % cols}`);
  },
): WireMatrix | WireSparse | undefined {
  if (path === 'X' && hasNamedColumns(value)) {
    throw badInput('X has named columns. Put a TableVectorizer first, with makePipeline.');
  }
  if (isList(value)) {
    const first = value[0];
    return isList(first)
      ? fromRows(value, first.length, path, other)
      : fromFlat(value, value.length, 1, path, other);
  }
  if (!isObject(value) || !isList(value['data'])) return undefined;
  const { data, indices, indptr } = value;
  const rows = toCount(value['rows'], `${path}.rows`);
  const cols = toCount(value['cols'], `${path}.cols`);
  if (!isList(indices) || !isList(indptr)) return fromFlat(data, rows, cols, path, other);
  if (indptr.length !== rows + 1) {
    throw badInput(
      `${path} has ${rows} rows, so indptr needs ${rows + 1} entries, not ${indptr.length}.`,
    );
  }
  return {
    $: 'sparse',
    cols,
    indptr: toIntegers(indptr, `${path}.indptr`),
    indices: toIntegers(indices, `${path}.indices`),
    data: toVector(data, `${path}.data`),
  };
}

/** The first row of a dense matrix. Anything else stays whole, as do rows that are borrowed. */
export function firstRowOf(wire: Wire): Wire {
  if (!isTagged(wire) || wire.$ !== 'matrix' || wire.rows === 0 || 'writeTo' in wire) return wire;
  return { ...wire, rows: 1, data: (wire.data as Float64Array).subarray(0, wire.cols) };
}
