import type { Scene, Standing } from './compute.ts';
import { runners, type RunnerName } from './runners.ts';

export function standingOf({ standings }: Scene, name: RunnerName): Standing {
  return standings.find((standing) => standing.name === name)!;
}

/** Those who have started, from the lowest held-out error. The simpler wins a tie. */
export function ranking({ standings }: Scene): Standing[] {
  return standings.filter(({ grid }) => grid).sort((a, b) => a.testError - b.testError);
}

/** From the best complex model to the worst, or NaN until all have started. */
export function complexGap({ standings }: Scene): number {
  const errors = standings
    .filter(({ name }) => !runners[name].isSimple)
    .map((each) => each.testError);
  return Math.max(...errors) - Math.min(...errors);
}
