import { makeChequerboard } from 'occam-ml';
import { memo } from '../../src/compute/memo.ts';
import { finished, type Run } from '../../src/compute/run.ts';
import type { Grid } from '../../src/plot/types.ts';
import { classified } from '../../src/points/classify.ts';
import { gridOver } from '../../src/points/grid.ts';
import { positionsOf } from '../../src/points/make.ts';
import { plane, type Point } from '../../src/points/sources.ts';
import { errorOn, fitTo, takeAwayOf, type Options } from './model.ts';
import { sampleSizes, type Settings } from './settings.ts';

export interface LimitScene {
  part: 'limit';
  k: number;
  /** The training points, or as many as are worth drawing. */
  shown: Point[];
  regions: Grid;
  trainError: number;
  testError: number;
  /** The held-out error at k = 1. */
  nearestError: number;
}

const testCount = 10_000;
const mostShown = 500;

/**
 * Points scattered evenly on a chequerboard. The true class is known everywhere, so the least
 * possible error is exactly the share of labels that are flipped.
 */
const scatter = memo(
  (labelNoise: number, spread: Settings['spread'], randomState: number): Point[] => {
    const nSamples = testCount + sampleSizes.max;
    const { X, y } = makeChequerboard({
      nSamples,
      labelNoise,
      inStrip: spread === 'strip',
      randomState,
    });
    return X.toArray().map(([across, up], row) => ({
      x: Math.round(1e5 * (8 * across - 4)) / 1e5,
      y: Math.round(1e5 * (6 * up - 3)) / 1e5,
      label: y[row],
      isTest: row < testCount,
    }));
  },
);

/** A larger sample holds each smaller one, and all are scored on the same points. */
function sampleOf(settings: Settings, size: number): { train: Point[]; test: Point[] } {
  const points = scatter(settings.labelNoise, settings.spread, settings.boardSeed);
  return { train: points.slice(testCount, testCount + size), test: points.slice(0, testCount) };
}

const euclidean = (nNeighbors: number): Options => ({ nNeighbors, metric: 'euclidean' });

export function openLimit(settings: Settings): Run<Settings, LimitScene> {
  const { train, test } = sampleOf(settings, settings.sampleSize);
  const options = euclidean(Math.min(settings.nNeighbors, train.length));
  const model = fitTo(train, options);
  const points = [...train, ...test];
  const outcome = classified(points, model.predict(positionsOf(points)));
  const scene: LimitScene = {
    part: 'limit',
    k: options.nNeighbors,
    shown: train.slice(0, mostShown),
    regions: gridOver(plane, (X) => model.predict(X)),
    trainError: outcome.trainError,
    testError: outcome.testError,
    nearestError: errorOn(fitTo(train, euclidean(1)), test),
  };
  return {
    frames: [finished(model)],
    scene: () => scene,
    takeAway: () => takeAwayOf(model, options, outcome),
  };
}

/** Pairs of a sample size and the held-out error. */
export type Curve = [number, number][];

export async function* growSample(settings: Settings, k: number): AsyncIterable<Curve> {
  const curve: Curve = [];
  for (const size of sampleSizes.stops!.filter((each) => each >= k)) {
    const { train, test } = sampleOf(settings, size);
    curve.push([size, errorOn(fitTo(train, euclidean(k)), test)]);
    yield curve;
  }
}
