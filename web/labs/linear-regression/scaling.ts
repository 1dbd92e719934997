import type { Pair } from '../../src/plot/types.ts';

/** The model sees (x − mean) / scale. Without scaling they are 0 and 1. */
export interface Scaling {
  mean: number;
  scale: number;
}

/** The model's θ₀ and θ₁ for a line's intercept and slope. */
export function thetaOf([intercept, slope]: Pair, { mean, scale }: Scaling): Pair {
  return [intercept + slope * mean, slope * scale];
}

/** The intercept and slope, in the data's own units, of the model's θ₀ and θ₁. */
export function lineOf(theta: readonly number[], { mean, scale }: Scaling): Pair {
  return [theta[0] - (theta[1] * mean) / scale, theta[1] / scale];
}
