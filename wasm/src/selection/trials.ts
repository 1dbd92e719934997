import type { ErrorCode } from '../errors.ts';
import type { AlgorithmSchema } from '../schema.ts';
import type { Warning } from '../values.ts';
import type { Wire, WireRecord } from '../wire/types.ts';
import type { Plan } from './shares.ts';

/** One fit on one fold, as in selection/cross_validation.h. */
export interface Trial {
  testScore: number;
  trainScore: number;
  trainSize: number;
  error: { code: ErrorCode; message: string } | null;
  warnings: Warning[];
}

export function countFolds({ cv = 5 }: WireRecord): number {
  return Array.isArray(cv) ? cv.length : Number(cv);
}

/** A trial for each point of the grid, each training size and each fold, in that order. */
export function planTrials(
  { name }: AlgorithmSchema,
  options: WireRecord,
  inputs: Wire[],
  trainSizes: Wire = null,
): Plan<Trial, Trial[]> {
  return {
    job: { algorithm: `CrossValidation(${name})`, options, inputs: [...inputs, trainSizes] },
    mostWorkers: options['paramGrid'] || trainSizes ? Infinity : countFolds(options),
    present: (trials) => trials,
  };
}
