import { optionsOf } from '../compose/composite.ts';
import { OccamError } from '../errors.ts';
import type { AnyEstimator } from '../estimator.ts';
import { Matrix, type VectorInput, type Warning } from '../values.ts';
import { argumentsToWire, toWire } from '../wire/to-wire.ts';
import type { WireRecord } from '../wire/types.ts';
import { spellOptions, validationType, type ValidationOptions } from './arguments.ts';
import { here, inWorkers, type Plan, type Planner } from './shares.ts';
import { countFolds, planTrials, type Trial } from './trials.ts';

export interface CrossValidation {
  testScore: Float64Array;
  trainScore: Float64Array;
  warnings: Warning[];
}

/** A row for each setting and a column for each fold. A fit that failed is NaN, with a warning. */
interface Curve {
  trainScores: Matrix;
  testScores: Matrix;
  warnings: Warning[];
}

/** Read these by name, or in scikit-learn's order as arrays. */
export type ValidationCurve = [Matrix, Matrix] & Curve;
export type LearningCurve = [Int32Array, Matrix, Matrix] & Curve & { trainSizes: Int32Array };

export interface LearningCurveOptions extends ValidationOptions {
  /** Shares of a fold's training rows if none is above 1, or else counts. Default: 5 from 0.1 to 1. */
  trainSizes?: VectorInput;
}

export interface ValidationCurveOptions extends ValidationOptions {
  paramName: string;
  paramRange: ArrayLike<unknown>;
}

function plan<Answer>(
  estimator: AnyEstimator,
  inputs: unknown[],
  { given, trainSizes }: { given: object; trainSizes?: VectorInput },
  present: (trials: Trial[], folds: number) => Answer,
): Plan<Trial, Answer> {
  const { schema } = estimator;
  const options = toWire(
    spellOptions(given, schema),
    validationType(schema),
    'options',
  ) as WireRecord;
  const sizes = toWire(trainSizes, { kind: 'list', of: [{ kind: 'number' }] }, 'trainSizes');
  const trials = planTrials(
    schema,
    { ...options, estimator: optionsOf(estimator) },
    argumentsToWire(inputs, schema.inputs),
    sizes,
  );
  return { ...trials, present: (results) => present(results, countFolds(options)) };
}

function throwIfFailed({ error }: Trial): void {
  if (error) throw new OccamError(error.code, error.message);
}

function scoresOf(trials: Trial[], which: 'testScore' | 'trainScore'): Float64Array {
  return Float64Array.from(trials, (trial) => (trial.error ? NaN : trial[which]));
}

/** The first of each kind. */
function warningsOf(trials: Trial[]): Warning[] {
  const all = trials.flatMap(({ error, warnings }) =>
    error ? [{ code: 'fit-failed', message: error.message }, ...warnings] : warnings,
  );
  const codes = new Set(all.map(({ code }) => code));
  return [...codes].map((code) => all.find((warning) => warning.code === code)!);
}

function curveOf(trials: Trial[], folds: number): Curve {
  if (trials.every(({ error }) => error)) throwIfFailed(trials[0]);
  const [trainScores, testScores] = (['trainScore', 'testScore'] as const).map(
    (which) => new Matrix(scoresOf(trials, which), trials.length / folds, folds),
  );
  return { trainScores, testScores, warnings: warningsOf(trials) };
}

const planScores: Planner<ValidationOptions, Trial, Float64Array> = (estimator, inputs, given) =>
  plan(estimator, inputs, { given }, (trials) => {
    trials.forEach(throwIfFailed);
    return scoresOf(trials, 'testScore');
  });

const planValidation: Planner<ValidationOptions, Trial, CrossValidation> = (
  estimator,
  inputs,
  options,
) =>
  plan(estimator, inputs, { given: { ...options, returnTrainScore: true } }, (trials, folds) => {
    const { testScores, trainScores, warnings } = curveOf(trials, folds);
    return { testScore: testScores.data, trainScore: trainScores.data, warnings };
  });

const planLearningCurve: Planner<LearningCurveOptions, Trial, LearningCurve> = (
  estimator,
  inputs,
  { trainSizes = [0.1, 0.325, 0.55, 0.775, 1], ...options },
) =>
  plan(
    estimator,
    inputs,
    { given: { ...options, returnTrainScore: true }, trainSizes },
    (trials, folds) => {
      const curve = curveOf(trials, folds);
      const sizes = Int32Array.from(
        trials.filter((_, i) => i % folds === 0),
        (trial) => trial.trainSize,
      );
      const inOrder: [Int32Array, Matrix, Matrix] = [sizes, curve.trainScores, curve.testScores];
      return Object.assign(inOrder, { trainSizes: sizes }, curve);
    },
  );

const planValidationCurve: Planner<ValidationCurveOptions, Trial, ValidationCurve> = (
  estimator,
  inputs,
  { paramName, paramRange, ...options },
) => {
  if (typeof paramName !== 'string' || paramRange === undefined) {
    const message =
      'validationCurve needs paramName, the option to vary, and paramRange, its values.';
    throw new OccamError('bad-option', message);
  }
  const given = { ...options, paramGrid: { [paramName]: paramRange }, returnTrainScore: true };
  return plan(estimator, inputs, { given }, (trials, folds) => {
    const curve = curveOf(trials, folds);
    return Object.assign([curve.trainScores, curve.testScores] as [Matrix, Matrix], curve);
  });
};

/** The score on each fold of a copy of the estimator that was fitted on the other folds. */
export const crossValScore = /* @__PURE__ */ here(planScores);
export const crossValScoreAsync = /* @__PURE__ */ inWorkers(planScores);

/** Like `crossValScore`, with training scores and warnings too. A fold that failed is NaN. */
export const crossValidate = /* @__PURE__ */ here(planValidation);
export const crossValidateAsync = /* @__PURE__ */ inWorkers(planValidation);

/** Training and test scores as the number of training examples grows. */
export const learningCurve = /* @__PURE__ */ here(planLearningCurve);
export const learningCurveAsync = /* @__PURE__ */ inWorkers(planLearningCurve);

/** Training and test scores as one option varies. */
export const validationCurve = /* @__PURE__ */ here(planValidationCurve);
export const validationCurveAsync = /* @__PURE__ */ inWorkers(planValidationCurve);
