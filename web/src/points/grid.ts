import type { DenseInput } from 'occam-ml';
import { memo } from '../compute/memo.ts';
import type { Grid, Space } from '../plot/types.ts';

const nodesOf = memo(({ x, y }: Space, cols: number, rows: number): DenseInput => {
  const data = new Float64Array(2 * cols * rows);
  const along = ([min, max]: readonly number[], share: number): number => min + (max - min) * share;
  for (let node = 0; node < cols * rows; node++) {
    data[2 * node] = along(x.domain, (node % cols) / (cols - 1));
    data[2 * node + 1] = along(y.domain, Math.floor(node / cols) / (rows - 1));
  }
  return { data, rows: cols * rows, cols: 2 };
}, 4);

/** Asks a model about every node of a grid over a plot. */
export function gridOver(
  space: Space,
  valuesAt: (X: DenseInput) => ArrayLike<unknown>,
  cols = 96,
): Grid {
  const rows = Math.round(0.75 * cols);
  return {
    values: new Float32Array(valuesAt(nodesOf(space, cols, rows)) as ArrayLike<number>),
    cols,
    rows,
  };
}
