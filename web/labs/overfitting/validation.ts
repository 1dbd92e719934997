import { kFold } from 'occam-ml';
import { meanOf, standardErrorOf } from '../../src/numbers.ts';
import { errorOf, fit, rowsOf, type Examples, type Polynomial } from './polynomial.ts';
import type { Recipe, Settings } from './settings.ts';

export type Fold = ReturnType<typeof kFold>[number];

/** The folds of the training rows. The held-out rows take no part. */
export function foldsOf({ x }: Examples, { folds }: Settings): Fold[] {
  if (x.length < folds) {
    throw new Error(
      `${folds} folds need at least as many training points, and there are ${x.length}. Add points, or lower k.`,
    );
  }
  return kFold(x, { nSplits: folds });
}

export interface Validation {
  models: Polynomial[];
  errors: number[];
  mean: number;
  standardError: number;
}

/** Keeps each fold's model, to draw, which the library's crossValScore does not. */
export function crossValidate(recipe: Recipe, train: Examples, folds: Fold[]): Validation {
  const models = folds.map((fold) => fit(recipe, rowsOf(train, fold.train)));
  const errors = folds.map((fold, index) => errorOf(models[index], rowsOf(train, fold.test)));
  return { models, errors, mean: meanOf(errors), standardError: standardErrorOf(errors) };
}

export interface DegreeScore {
  degree: number;
  mean: number;
  standardError: number;
}

export interface Razor {
  best: DegreeScore;
  /** The best error plus its standard error. */
  limit: number;
  simplest: DegreeScore;
}

/** Errors this close differ only by rounding, as when there is no noise. */
const rounding = 1e-12;

/** Occam's razor: the lowest degree whose error is within one standard error of the best. */
export function razorOf(scores: readonly DegreeScore[]): Razor {
  const [best] = scores.toSorted((a, b) => a.mean - b.mean);
  const limit = best.mean + best.standardError;
  return { best, limit, simplest: scores.find(({ mean }) => mean <= limit + rounding)! };
}
