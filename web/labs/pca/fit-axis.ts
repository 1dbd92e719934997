import { LinearRegression, PCA, projectOntoAxis } from 'occam-ml';
import { finished, type Run, type TakeAway } from '../../src/compute/run.ts';
import type { Pair } from '../../src/plot/types.ts';
import { makePoints, positionsOf } from '../../src/points/make.ts';
import { inOwnTerms } from '../../src/points/own.ts';
import type { Point } from '../../src/points/sources.ts';
import { angleOf, directionOf } from './angles.ts';
import type { Settings } from './settings.ts';

/** A line through the training mean. Its errors are mean squared distances. */
export interface Line {
  angle: number;
  /** At right angles to the line, for the training and the held-out points. */
  error: number;
  testError: number;
  /** Straight up or down, for the training points. */
  verticalError: number;
  kept: number;
}

export interface AxisScene {
  part: 'axis';
  points: readonly Point[];
  trainCount: number;
  mean: Pair;
  /** The variance along each component. */
  variances: number[];
  component: Line;
  regression: Line;
  /** The line that is scored: the learner's axis, or beside regression the first component. */
  axis: Line;
  /** The training error at each angle from −180° to 180°. */
  errors: Pair[];
}

const angleStep = 5;
const roundingError = 1e-20;

function scriptsFor(angle: number, isTested: boolean): Pick<TakeAway, 'javaScript' | 'python'> {
  return {
    javaScript: {
      imports: ['PCA', 'projectOntoAxis'],
      body: `const model = new PCA().fit(X);
console.log('Least training error:', projectOntoAxis(X, model.components.toArray()[0]).error);

const angle = (${angle} * Math.PI) / 180;
const u = [Math.cos(angle), Math.sin(angle)];
const { error, retained } = projectOntoAxis(X, u);
console.log('Training error:', error);
console.log('Variance kept:', 100 * retained, '%');${
        isTested
          ? `
console.log('Held-out error:', projectOntoAxis(Xtest, u, model.mean).error);`
          : ''
      }`,
    },
    python: {
      imports: 'import numpy as np\nfrom sklearn.decomposition import PCA',
      body: `model = PCA().fit(X)

def error(rows, u):
    centred = np.array(rows) - model.mean_
    return np.mean(np.sum((centred - np.outer(centred @ u, u)) ** 2, axis=1))

angle = np.radians(${angle})
u = np.array([np.cos(angle), np.sin(angle)])
print("Least training error:", error(X, model.components_[0]))
print("Training error:", error(X, u))${isTested ? '\nprint("Held-out error:", error(Xtest, u))' : ''}`,
    },
  };
}

export async function fitAxis(settings: Settings): Promise<Run<Settings, AxisScene>> {
  const { points, train, test } = await makePoints(settings);
  if (train.length < 2) {
    throw new Error('An axis needs at least two training points. Add more to the plot.');
  }
  const [X, Xtest] = [train, test].map(positionsOf);
  const packed = { data: Float64Array.from(X.flat()), rows: X.length, cols: 2 };
  const model = new PCA().fit(packed);
  const [meanX, meanY] = model.mean;

  const lineAt = (angle: number): Line => {
    const [cos, sin] = directionOf(angle);
    const projection = projectOntoAxis(packed, [cos, sin]);
    const error = projection.error < roundingError ? 0 : projection.error;
    const verticalError = cos ** 2 < roundingError ? Infinity : error / cos ** 2;
    const testError = test.length > 0 ? projectOntoAxis(Xtest, [cos, sin], model.mean).error : NaN;
    return { angle, error, testError, verticalError, kept: projection.retained };
  };
  const [first] = model.components.toArray();
  const side = first[0] < 0 ? -1 : 1;
  const component = lineAt(angleOf([side * first[0], side * first[1]]));
  const { coef } = new LinearRegression().fit(
    train.map(({ x }) => [x]),
    train.map(({ y }) => y),
  );
  const halfTurn = Array.from(
    { length: 180 / angleStep },
    (_, index) => projectOntoAxis(packed, [...directionOf(angleStep * index)]).error,
  );
  const fitted = {
    points,
    trainCount: X.length,
    mean: [meanX, meanY] as const,
    variances: [...model.explainedVariance],
    component,
    regression: lineAt(angleOf([1, coef[0]])),
    errors: [...halfTurn, ...halfTurn, halfTurn[0]].map((error, index): Pair => [
      angleStep * index - 180,
      error,
    ]),
  };
  const axisOf = ({ lines, angle }: Settings): Line =>
    lines === 'hand' ? lineAt(angle) : component;

  return {
    frames: [finished(model)],
    scene: (moment) => ({ part: 'axis', ...fitted, axis: axisOf(moment.settings) }),
    takeAway(moment) {
      const Z = model.transform(positionsOf(points)).toArray();
      return {
        table: inOwnTerms(moment.settings.own, {
          columns: ['x1', 'x2', 'held_out', 'z1', 'z2'],
          rows: points.map(({ x, y, isTest }, row) => [x, y, isTest, ...Z[row]]),
        }),
        model,
        variables: test.length > 0 ? { X, Xtest } : { X },
        ...scriptsFor(axisOf(moment.settings).angle, test.length > 0),
      };
    },
  };
}
