import fc from 'fast-check';
import { seeded } from './random.js';

export const squaredDistance = (a, b) => a.reduce((sum, x, j) => sum + (x - b[j]) ** 2, 0);

/** Gives `draw(rows)`, for points of any width, with ties, duplicates, offsets and odd scales. */
export const awkwardPoints = fc
  .record({
    seed: fc.nat(),
    cols: fc.constantFrom(1, 2, 3, 9, 17, 24, 37, 70),
    levels: fc.constantFrom(2, 5, 4096),
    offset: fc.constantFrom(0, 2 ** 30),
    scale: fc.constantFrom(1, 2 ** -200, 2 ** 200),
  })
  .map(({ seed, cols, levels, offset, scale }) => (rows, stream = 0) => {
    // Whole numbers times a power of two: distances are exact, in whatever order they are summed.
    const { matrix, below } = seeded(seed + stream);
    return matrix(rows, cols, () => (offset + below(levels)) * scale);
  });
