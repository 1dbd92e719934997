/** The made-up table. Its cells are numbered along each film's row, and 0 is a blank. */

export const people = ['Ana', 'Ben', 'Cho', 'Dev', 'Eli', 'Fay'];

/** What the content-based model is told about each film: its romance, and its action. */
export const tableFeatures: Record<string, number[]> = {
  Titanic: [0.9, 0.3],
  Amélie: [1, 0],
  Grease: [0.9, 0.1],
  'Die Hard': [0, 1],
  Speed: [0.3, 0.9],
  Aliens: [0, 0.9],
};

export const tableFilms = Object.keys(tableFeatures);

export const firstCells = [
  [5, 0, 4, 2, 1, 0],
  [0, 5, 5, 1, 2, 0],
  [4, 4, 5, 0, 1, 0],
  [1, 2, 1, 5, 0, 0],
  [2, 3, 0, 4, 5, 0],
  [1, 0, 1, 4, 5, 0],
].flat();

/** Ratings kept back from training, by cell. Each is a test for as long as its cell is blank. */
export const keptBack: Partial<Record<number, number>> = { 1: 4, 6: 5, 15: 2, 22: 5, 26: 2, 31: 2 };

export const rowOf = (cell: number): number => Math.floor(cell / people.length);
export const columnOf = (cell: number): number => cell % people.length;
export const cellAt = (row: number, column: number): number => row * people.length + column;
