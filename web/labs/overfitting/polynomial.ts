import {
  Lasso,
  LinearRegression,
  PolynomialFeatures,
  Ridge,
  makePipeline,
  meanSquaredError,
  type Pipeline,
} from 'occam-ml';
import type { Pair } from '../../src/plot/types.ts';
import { sourceOf, type Point } from '../../src/points/sources.ts';
import type { Recipe, Settings } from './settings.ts';

export type Polynomial = Pipeline<LinearRegression | Ridge | Lasso> &
  Pick<LinearRegression, 'predict'>;

export interface Examples {
  x: number[];
  y: number[];
}

export function polynomialOf({ degree, penalty, lambda: alpha }: Recipe): Polynomial {
  const regressor =
    penalty === 'none' ? new LinearRegression() : new (penalty === 'l2' ? Ridge : Lasso)({ alpha });
  return makePipeline(new PolynomialFeatures({ degree, includeBias: false }), regressor);
}

export function fit(recipe: Recipe, { x, y }: Examples): Polynomial {
  return polynomialOf(recipe).fit(x, y);
}

export function thetaOf(model: Polynomial): number[] {
  return [...(model.getStep(-1) as LinearRegression).theta];
}

/** The mean squared error, or NaN with no examples. */
export function errorOf(model: Polynomial, { x, y }: Examples): number {
  return x.length > 0 ? meanSquaredError(y, model.predict(x)) : NaN;
}

/** Every source is brought to run from −1 to 1, so that one λ is fair to every power. */
function inputOf(x: number, { data }: Settings): number {
  return data === 'houses' ? (x - 2) / 2 : x;
}

export function examplesOf(points: readonly Point[], settings: Settings): Examples {
  return { x: points.map(({ x }) => inputOf(x, settings)), y: points.map(({ y }) => y) };
}

export function rowsOf({ x, y }: Examples, rows: Iterable<number>): Examples {
  return { x: Array.from(rows, (row) => x[row]), y: Array.from(rows, (row) => y[row]) };
}

/** The places across the plot at which curves are drawn. */
export function placesOf(settings: Settings): number[] {
  const [left, right] = sourceOf(settings).space.x.domain;
  return Array.from({ length: 241 }, (_, index) => left + ((right - left) * index) / 240);
}

export function curveOf(model: Polynomial, settings: Settings): Pair[] {
  const places = placesOf(settings);
  const heights = model.predict(places.map((x) => inputOf(x, settings)));
  return places.map((x, index) => [x, heights[index]]);
}

export function meanOf(values: ArrayLike<number>): number {
  return Array.from(values).reduce((sum, value) => sum + value, 0) / values.length;
}
