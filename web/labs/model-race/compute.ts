import type { Run } from '../../src/compute/run.ts';
import { plain } from '../../src/format.ts';
import type { Grid } from '../../src/plot/types.ts';
import { gridOver } from '../../src/points/grid.ts';
import { plane, type Point } from '../../src/points/sources.ts';
import { recipes, type Model } from './models.ts';
import { makeWorld, pointsOf, slice } from './pool.ts';
import { errorOf, race, type Entry, type Lap } from './race.ts';
import { budgets, runnerNames, type RunnerName } from './runners.ts';
import { takeAwayOf } from './scripts.ts';
import type { Settings } from './settings.ts';

export interface Standing {
  name: RunnerName;
  examples: number;
  tries: number;
  /** The setting that tuning chose, in words. */
  choice: string | undefined;
  /** NaN, with no grid, for a runner that has not started. */
  trainError: number;
  testError: number;
  /** Positive where it says class B. */
  grid: Grid | undefined;
}

export interface Scene {
  budget: number;
  /** The points that define the world. */
  points: readonly Point[];
  /** The first examples of the pool: as many as are worth drawing. */
  examples: Point[];
  standings: Standing[];
}

const drawnExamples = 600;

function boundaryOf(model: Model): Grid {
  return gridOver(
    plane,
    (X) => {
      if ('decisionFunction' in model) return model.decisionFunction(X) as Float64Array;
      const { data, rows } = model.predictProba(X);
      return Float64Array.from({ length: rows }, (_, row) => data[2 * row + 1] - data[2 * row]);
    },
    64,
  );
}

export async function open(settings: Settings): Promise<Run<Settings, Scene, Lap>> {
  const world = await makeWorld(settings);
  const examples = pointsOf(slice(world.pool, 0, drawnExamples));
  const standings = new WeakMap<Entry, Standing>();

  function standingOf(name: RunnerName, entry: Entry): Standing {
    const { fit, tries } = entry;
    const { knob } = recipes[name];
    const chosen = knob && fit?.options[knob.option];
    const standing = standings.get(entry) ?? {
      name,
      examples: entry.examples,
      tries,
      choice: typeof chosen === 'number' ? `${knob!.label} ${plain(chosen)}` : undefined,
      trainError: fit ? errorOf(fit.model, slice(world.pool, 0, entry.examples)) : NaN,
      testError: fit?.testError ?? NaN,
      grid: fit && boundaryOf(fit.model),
    };
    standings.set(entry, standing);
    return standing;
  }

  return {
    frames: race(world, settings.tuned),
    scene: ({ frame, step }) => ({
      budget: budgets[step],
      points: world.points,
      examples,
      standings: runnerNames.map((name) => standingOf(name, frame.entries[name])),
    }),
    takeAway: ({ frame, settings: { follow } }) => takeAwayOf(follow, frame.entries[follow], world),
  };
}
