import { LinearRegression } from 'occam-ml';
import type { Run, StudyFunctions } from '../../src/compute/run.ts';
import { makePoints } from '../../src/points/make.ts';
import type { Point } from '../../src/points/sources.ts';
import {
  descend,
  optionsOf,
  testCostsOf,
  tryEachRate,
  type DescentFrame,
  type RateTrials,
} from './descent.ts';
import { problemOf, type Problem } from './problem.ts';
import type { Scaling } from './scaling.ts';
import { takeAwayOf } from './scripts.ts';
import { isScaled, rateOf, type Settings } from './settings.ts';

interface Descent {
  trainCount: number;
  theta: number[];
  gradient: number[];
  exactTheta: number[];
  scalings: Scaling[];
  cost: number;
  testCost: number;
  lowestCost: number;
}

export interface LineScene extends Descent {
  part: 'line';
  points: readonly Point[];
  /** θ at each kept step so far. */
  path: number[][];
  /** The second derivatives of J, which give the shape of its contours. */
  hessian: number[][];
}

export interface HouseScene extends Descent {
  part: 'houses';
  spreads: number[];
  /** In thousands of dollars. */
  prices: Record<'train' | 'test', { actual: number[]; predicted: ArrayLike<number> }>;
}

export type Scene = LineScene | HouseScene;

export interface Studies {
  rates: RateTrials;
}

function descentOf(problem: Problem, { theta, metrics }: DescentFrame): Descent {
  const { exact, inputs, targets, scalings, lowestCost } = problem;
  return {
    trainCount: targets.length,
    theta,
    gradient: [...exact.gradient(inputs, targets, theta)],
    exactTheta: [...exact.theta],
    scalings,
    cost: metrics['cost'],
    testCost: testCostsOf(problem, [theta])[0],
    lowestCost,
  };
}

/** J is a parabola, so the gradient one unit from its lowest point is a row of its Hessian. */
function hessianOf({ exact, inputs, targets }: Problem): number[][] {
  return Array.from(exact.theta, (_, moved) => {
    const theta = exact.theta.map((value, j) => value + Number(j === moved));
    return [...exact.gradient(inputs, targets, theta)];
  });
}

/** Before the first step there is no model, and θ = 0 prices every house at 0. */
function pricesOf(problem: Problem, { model }: DescentFrame): HouseScene['prices'] {
  const { train, test, inputs, testInputs } = problem;
  return {
    train: { actual: train.y, predicted: model?.predict(inputs) ?? train.y.map(() => 0) },
    test: { actual: test.y, predicted: model?.predict(testInputs!) ?? test.y.map(() => 0) },
  };
}

export async function open(settings: Settings): Promise<Run<Settings, Scene, DescentFrame>> {
  const problem = await problemOf(settings, isScaled(settings));
  const points = settings.part === 'line' ? (await makePoints(settings)).points : undefined;
  const estimator = new LinearRegression(optionsOf(problem, rateOf(settings)));
  return {
    frames: descend(estimator, problem),
    retune: (changed) => void estimator.setParams({ learningRate: rateOf(changed) }),
    measureAll(frames) {
      const thetas = frames.map(({ theta }) => theta);
      return testCostsOf(problem, thetas).map((testCost) => ({ testCost }));
    },

    scene({ frame, trail }) {
      const descent = descentOf(problem, frame);
      if (!points) {
        const prices = pricesOf(problem, frame);
        return { ...descent, part: 'houses', spreads: problem.spreads, prices };
      }
      const path = trail.map(({ theta }) => theta);
      return { ...descent, part: 'line', points, path, hessian: hessianOf(problem) };
    },

    takeAway: (moment) => takeAwayOf(problem, settings, moment),
  };
}

export const studies: StudyFunctions<Settings, Studies> = { rates: tryEachRate };
