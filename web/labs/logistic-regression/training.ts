import { randomUniform, type LogisticRegression, type LogisticRegressionOptions } from 'occam-ml';
import { finished, type LabFrame } from '../../src/compute/run.ts';
import { featureCount } from './features.ts';
import { descends, type Settings } from './settings.ts';

export type Frame = LabFrame & { model: LogisticRegression };
export type Features = Parameters<LogisticRegression['fit']>[0];

/** A random straight line for each classifier. From zeros, there would be no boundary to watch. */
function firstWeights({ degree, startSeed }: Settings, classCount: number): number[] {
  const rows = classCount > 2 ? classCount : 1;
  const higher = Array.from({ length: featureCount(degree) - 2 }, () => 0);
  return randomUniform({ rows, cols: 3, randomState: startSeed })
    .toArray()
    .flatMap((draws) => [...draws.map((draw) => Math.round(30 * draw - 15) / 10), ...higher]);
}

export function optionsOf(settings: Settings, classCount: number): LogisticRegressionOptions {
  const { lambda, learningRate, part } = settings;
  return {
    ...(lambda > 0 ? { C: 1 / lambda } : { penalty: 'none' }),
    ...(part === 'classes' && { multiClass: 'ovr' }),
    ...(descends(settings) && { solver: 'gd', learningRate, tol: 0.003, maxIter: 500 }),
    ...(part !== 'threshold' && { initialTheta: firstWeights(settings, classCount) }),
  };
}

export function* framesOf(
  estimator: LogisticRegression,
  { part }: Settings,
  X: Features,
  y: number[],
): Iterable<Frame> {
  if (part === 'threshold') {
    yield finished(estimator.fit(X, y));
    return;
  }
  const model = estimator.clone().setParams({ maxIter: 0 }).fit(X, y);
  yield { phase: 'start', metrics: { cost: model.cost(X, y) }, status: 'running', model };
  yield* estimator.steps(X, y);
}
