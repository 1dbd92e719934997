import { LinearRegression, type LinearRegressionOptions } from 'occam-ml';
import type { LabFrame } from '../../src/compute/run.ts';
import type { Pair } from '../../src/plot/types.ts';
import { problemOf, type Problem } from './problem.ts';
import { rateRanges, type Settings } from './settings.ts';

export interface DescentFrame extends LabFrame {
  theta: number[];
  model?: LinearRegression;
}

export function optionsOf({ start }: Problem, learningRate: number): LinearRegressionOptions {
  return { solver: 'gd', learningRate, initialTheta: start, tol: 0.003, maxIter: 1000 };
}

/** The library's steps, after a frame for the starting point. */
export function* descend(estimator: LinearRegression, problem: Problem): Iterable<DescentFrame> {
  const { exact, inputs, targets, start } = problem;
  const cost = exact.cost(inputs, targets, start);
  yield { phase: 'start', metrics: { cost }, status: 'running', theta: start };
  for (const { phase, metrics, status, model } of estimator.steps(inputs, targets)) {
    // Reading `model.theta` would take a call into the module.
    yield { phase, metrics, status, model, theta: [model.intercept, ...model.coef] };
  }
}

export function testCostsOf(
  { exact, testInputs, testTargets }: Problem,
  thetas: number[][],
): number[] {
  return testInputs ? [...exact.costs(testInputs, testTargets, thetas)] : thetas.map(() => NaN);
}

export interface RateTrials {
  steps: number;
  /** Each learning rate, with the cost that it has reached after those steps. */
  raw: Pair[];
  scaled: Pair[];
}

/** A short run at every stop of the slider, with and without scaling. */
export async function* tryEachRate(settings: Settings): AsyncIterable<RateTrials> {
  const trials: RateTrials = { steps: 30, raw: [], scaled: [] };
  for (const kind of ['raw', 'scaled'] as const) {
    const problem = await problemOf(settings, kind === 'scaled');
    const { inputs, targets } = problem;
    for (const rate of rateRanges[settings.part].stops!) {
      const options = { ...optionsOf(problem, rate), maxIter: trials.steps };
      const model = new LinearRegression(options).fit(inputs, targets);
      trials[kind].push([rate, model.cost(inputs, targets)]);
      if (model.status === 'diverged') break;
    }
    yield trials;
  }
}
