import type { SVC } from 'occam-ml';
import type { Grid, Pair } from '../../src/plot/types.ts';
import { squaredDistance } from './geometry.ts';
import type { Landmark } from './margin.ts';

/** f taken apart, to show each landmark's share. */

/** A cut through the plot along the line from the picked landmark to the probe. */
export interface Slice {
  /** Distances from the landmark, and that of the probe. */
  along: number[];
  distance: number;
  /** αy K at each: for the heaviest landmarks, and for the picked one. */
  bumps: number[][];
  own: number[];
  /** f at each. */
  sum: number[];
}

export interface Picked extends Landmark {
  /** K(x, ℓ) at the probe, and over the plot. */
  kernel: number;
  likeness: Grid;
  slice: Slice;
}

/** More would be a blur, and slow to draw. The sum still has them all. */
const maxCurves = 60;
const steps = 150;

interface Placed extends Landmark {
  /** As the kernel sees it. */
  place: Pair;
}

export function sliceOf(model: SVC, landmarks: Placed[], picked: Placed, to: Pair): Slice {
  const from = picked.place;
  const distance = Math.sqrt(squaredDistance(from, to));
  const heading = distance > 0 ? to.map((end, axis) => (end - from[axis]) / distance) : [1, 0];
  const [first, last] = [-3, Math.max(3, Math.ceil(distance + 0.2))];
  const along = Array.from({ length: steps + 1 }, (_, i) => first + (i * (last - first)) / steps);
  const places = along.map((t) => [from[0] + t * heading[0], from[1] + t * heading[1]]);
  const drawn = [picked, ...landmarks.slice(0, maxCurves)];
  const [own, ...bumps] = model
    .kernelValues(
      drawn.map(({ place }) => place),
      places,
    )
    .toArray()
    .map((values, index) => values.map((value) => drawn[index].weight * value));
  return {
    along,
    distance,
    bumps,
    own,
    sum: [...(model.decisionFunction(places) as Float64Array)],
  };
}
