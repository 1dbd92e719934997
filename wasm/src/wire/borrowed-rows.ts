import { withDeferred } from './deferred.ts';
import { isList, type WireMatrix } from './types.ts';

/** Below this many numbers, a copy is quicker than a second pass. */
const fewestCells = 32_768;

type Rows = ArrayLike<ArrayLike<number>>;

function areRows(list: ArrayLike<unknown>, cols: number): list is Rows {
  for (let i = 0; i < list.length; i++) {
    const row = list[i];
    if (!isList(row) || row.length !== cols) return false;
    for (let j = 0; j < cols; j++) if (typeof row[j] !== 'number') return false;
  }
  return true;
}

function write(list: Rows, cols: number, target: Float64Array): Float64Array {
  for (let i = 0, next = 0; i < list.length; i++) {
    const row = list[i];
    for (let j = 0; j < cols; j++) target[next++] = row[j];
  }
  return target;
}

/** A large table of plain numbers, which need not be copied on its way to the module. */
export function borrowRows(list: ArrayLike<unknown>, cols: number): WireMatrix | undefined {
  const rows = list.length;
  if (rows * cols < fewestCells || !areRows(list, cols)) return undefined;
  return withDeferred(
    { $: 'matrix' as const, rows, cols },
    'data',
    (): Float64Array => new Float64Array(rows * cols),
    (target) => write(list, cols, target),
  );
}
