/** The learner's ratings are kept as film, stars, film, stars…, the newest first. */
export type MyRatings = readonly number[];

export const mostRatings = 500;

/** The Lion King, The Terminator and Ace Ventura. */
export const exampleRatings: MyRatings = [364, 5, 1240, 5, 344, 2];

export function starsByFilm(mine: MyRatings): Map<number, number> {
  return new Map(mine.flatMap((film, index) => (index % 2 === 0 ? [[film, mine[index + 1]]] : [])));
}

/** No stars removes the rating. A film that is rated again keeps its place in the list. */
export function withRating(mine: MyRatings, film: number, stars: number): MyRatings {
  const before = starsByFilm(mine);
  const after = before.has(film) ? before.set(film, stars) : new Map([[film, stars], ...before]);
  return [...after]
    .filter(([, given]) => given > 0)
    .slice(0, mostRatings)
    .flat();
}

export function areWellFormed(mine: MyRatings): boolean {
  const stars = [...starsByFilm(mine).values()];
  return 2 * stars.length === mine.length && stars.every((given) => given <= 5);
}
