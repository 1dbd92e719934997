import {
  OccamError,
  accuracyScore,
  balancedAccuracyScore,
  meanAbsoluteError,
  permutationImportanceAsync,
  r2Score,
  takeRows,
  type Label,
} from 'occam-ml';
import type { LabFrame } from '../../src/compute/run.ts';
import { meanOf, standardErrorOf } from '../../src/numbers.ts';
import { range, sampleOf } from './choices.ts';
import { modelOf, recipesFor, type Model, type Recipe } from './models.ts';
import type { Problem } from './problem.ts';
import type { Bar, Measure, Standing } from './scene.ts';
import type { ModelName, Settings } from './settings.ts';
import { rowsOf } from './source.ts';

/** One model on one fold. */
interface Trial {
  predicted: ArrayLike<Label>;
  score: number;
  trainScore: number;
  aside: number;
  /** Kept for the folds on which columns are shuffled. */
  model: Model | undefined;
}

export interface ContestFrame extends LabFrame {
  phase: 'prepare' | 'validate' | 'refit' | 'shuffle';
  metrics: { done: number };
}

export const scorings = {
  accuracy: 'accuracy',
  'balanced accuracy': 'balanced_accuracy',
  'R²': 'r2',
} satisfies Record<Measure, string>;

/** Shuffling reads every column once for each column, so its cost is bounded in these cells. */
const shuffleBudget = 1e7;
const fewestShuffledRows = 100;

function scoreOf(measure: Measure, truth: Label[], predicted: ArrayLike<Label>): number {
  if (measure === 'R²') return r2Score(truth as number[], predicted as Float64Array);
  return (measure === 'accuracy' ? accuracyScore : balancedAccuracyScore)(truth, predicted);
}

/** Every model on every fold, across the library's workers. What is done is kept for the next run. */
export class Contest {
  readonly problem: Problem;
  readonly recipes: Recipe[];
  readonly total: number;
  readonly importances = new Map<ModelName, Bar[]>();
  /** Model by model. A string says why a trial failed. */
  readonly #trials: (Trial | string)[] = [];
  readonly #finals = new Map<ModelName, Model>();
  readonly #foldsKept: number;

  constructor(problem: Problem) {
    this.problem = problem;
    this.recipes = recipesFor(problem);
    this.total = this.recipes.length * problem.folds.length;
    // One fold of a small table is too few rows to tell what matters.
    this.#foldsKept = problem.X.rows <= 1500 ? problem.folds.length : 1;
  }

  async *frames(wanted: Settings['model'], signal: AbortSignal): AsyncGenerator<ContestFrame> {
    const frame = (phase: ContestFrame['phase'], done = this.total): ContestFrame => ({
      phase,
      metrics: { done },
      status: phase === 'shuffle' ? 'finished' : 'running',
    });
    yield frame('prepare', 0);
    // Only a few are begun ahead, so that a run which is stopped soon falls idle.
    const ahead = Math.min(navigator.hardwareConcurrency, 8);
    const begun: Promise<void>[] = [];
    for (let index = 0; index < this.total; index++) {
      while (begun.length < Math.min(index + ahead, this.total)) {
        begun.push(this.#attempt(begun.length, signal));
      }
      await begun[index];
      signal.throwIfAborted();
      yield frame('validate', index + 1);
    }
    const name = chosenAmong(this.standings(this.total), wanted)?.name;
    if (!name) return;
    if (!this.#finals.has(name)) {
      const { X, y } = this.problem;
      this.#finals.set(name, await modelOf(this.recipe(name)).fitAsync(X, y, { signal }));
    }
    yield frame('refit');
    if (!this.importances.has(name)) this.importances.set(name, await this.#weigh(name, signal));
    yield frame('shuffle');
  }

  recipe(name: ModelName): Recipe {
    return this.recipes.find((recipe) => recipe.name === name)!;
  }

  /** The model fitted on every example. */
  final(name: ModelName): Model {
    const { X, y } = this.problem;
    if (!this.#finals.has(name)) this.#finals.set(name, modelOf(this.recipe(name)).fit(X, y));
    return this.#finals.get(name)!;
  }

  /** A model's good trials, among the first `done` of all. */
  trialsOf(name: ModelName, done = this.total): Trial[] {
    return this.#outcomesOf(name, done).filter((trial) => typeof trial !== 'string');
  }

  /** Each example's prediction by the model that did not see it, if it was ever held out. */
  heldOut(name: ModelName): (Label | undefined)[] {
    const predicted: (Label | undefined)[] = this.problem.y.map(() => undefined);
    this.trialsOf(name).forEach((trial, fold) =>
      this.problem.folds[fold].test.forEach((i, place) => (predicted[i] = trial.predicted[place])),
    );
    return predicted;
  }

  /** Best first. Of models that tie, the simpler is ahead. */
  standings(done: number): Standing[] {
    const standings = this.recipes.map(({ name, title }): Standing => {
      const failure = this.#outcomesOf(name, done).find((trial) => typeof trial === 'string');
      const trials = failure === undefined ? this.trialsOf(name, done) : [];
      const scores = trials.map(({ score }) => score);
      return {
        name,
        title,
        scores,
        mean: meanOf(scores),
        error: standardErrorOf(scores),
        trainScore: meanOf(trials.map(({ trainScore }) => trainScore)),
        aside: meanOf(trials.map(({ aside }) => aside)),
        isDone: scores.length === this.problem.folds.length,
        failure,
      };
    });
    const merit = ({ scores, mean }: Standing): number => (scores.length > 0 ? mean : -1e300);
    return standings.sort((a, b) => merit(b) - merit(a));
  }

  #outcomesOf(name: ModelName, done: number): (Trial | string)[] {
    const { length } = this.problem.folds;
    const first = length * this.recipes.indexOf(this.recipe(name));
    return this.#trials.slice(first, Math.min(first + length, done));
  }

  async #attempt(index: number, signal: AbortSignal): Promise<void> {
    if (this.#trials[index] !== undefined) return;
    const { X, y, folds, measure } = this.problem;
    const fold = index % folds.length;
    const { train, test } = folds[fold];
    const [seen, taught, truth] = [rowsOf(X, train), takeRows(y, train), takeRows(y, test)];
    try {
      const recipe = this.recipes[Math.floor(index / folds.length)];
      const model = await modelOf(recipe).fitAsync(seen, taught, { signal });
      const predicted = model.predict(rowsOf(X, test));
      this.#trials[index] = {
        predicted,
        score: scoreOf(measure, truth, predicted),
        trainScore: scoreOf(measure, taught, model.predict(seen)),
        aside:
          measure === 'R²'
            ? meanAbsoluteError(truth as number[], predicted as Float64Array)
            : accuracyScore(truth, predicted),
        model: fold < this.#foldsKept ? model : undefined,
      };
    } catch (error) {
      if (signal.aborted) return;
      this.#trials[index] = error instanceof OccamError ? error.message : String(error);
    }
  }

  /** How far the held-out score falls when each column is shuffled. Empty if it cannot be told. */
  async #weigh(name: ModelName, signal: AbortSignal): Promise<Bar[]> {
    const { X, y, folds, measure } = this.problem;
    const { length } = X.columns;
    const budget = name === 'neighbours' ? shuffleBudget / 20 : shuffleBudget;
    const affordable = Math.floor(budget / this.#foldsKept / length ** 2);
    if (length < 2 || shuffleBudget < fewestShuffledRows * length ** 2) return [];
    const falls: Float64Array[] = [];
    for (const fold of range(this.#foldsKept)) {
      const most = Math.min(2000, Math.max(fewestShuffledRows, affordable));
      const rows = sampleOf(folds[fold].test, most, 0);
      const nRepeats = Math.max(1, Math.min(3, Math.floor(affordable / rows.length)));
      const { importancesMean } = await permutationImportanceAsync(
        this.trialsOf(name)[fold].model!,
        rowsOf(X, rows),
        takeRows(y, rows),
        { scoring: scorings[measure], nRepeats, signal },
      );
      falls.push(importancesMean);
    }
    return X.columns
      .map((column, j) => ({ label: column.name, value: meanOf(falls.map((fall) => fall[j])) }))
      .sort((a, b) => b.value - a.value);
  }
}

/** The model that was asked for, if it has been through every fold, or else the best that has. */
export function chosenAmong(
  standings: Standing[],
  wanted: Settings['model'],
): Standing | undefined {
  const done = standings.filter(({ isDone }) => isDone);
  return done.find(({ name }) => name === wanted) ?? done[0];
}
