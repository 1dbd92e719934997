import { fixed } from '../../src/format.ts';
import type { Result, View } from '../../src/frame/lab.ts';
import type { Handle, Pair } from '../../src/plot/types.ts';
import { sourceOf } from '../../src/points/sources.ts';
import type { Scene } from './compute.ts';
import { pointsOf, type Settings } from './settings.ts';

/** What the pictures and formulas share. */

export type LabResult = Result<Settings, Scene>;
export type LabView = View<Settings, Scene>;

export const sigmoid = (z: number): number => 1 / (1 + Math.exp(-z));
export const logit = (h: number): number => Math.log(h / (1 - h));

/** −log of the probability that a score gives to the true class. */
export function lossOf(z: number, label: number): number {
  const wrongness = label === 1 ? -z : z;
  return Math.max(0, wrongness) + Math.log1p(Math.exp(-Math.abs(z)));
}

export function classNames({ settings }: LabResult): readonly string[] {
  return sourceOf(pointsOf(settings)).classes;
}

const thresholds = Array.from({ length: 99 }, (_, index) => (index + 1) / 100);

/** The threshold as a bead on a curve. `width` is the plot's, in units of its height. */
export function thresholdHandle(
  { latest, set }: LabView,
  placeOf: (threshold: number) => Pair,
  width = 1,
): Handle {
  const [x, y] = placeOf(latest.threshold);
  return {
    label: `Threshold ${fixed(latest.threshold)}`,
    x,
    y,
    color: 'accent',
    move(toX, toY) {
      // An arrow key moves along one axis, and must not fall back to the corner that it left.
      const isByKey = Math.min(Math.abs(toX - x), Math.abs(toY - y)) < 1e-4;
      const distances = thresholds.map((threshold) => {
        const [across, up] = placeOf(threshold);
        const isAhead = (across - x) * (toX - x) + (up - y) * (toY - y) > 1e-5;
        return isByKey && !isAhead ? Infinity : Math.hypot((across - toX) / width, up - toY);
      });
      const least = Math.min(...distances);
      if (least < Infinity) set({ threshold: thresholds[distances.indexOf(least)] });
    },
  };
}

/** The cells of the confusion matrix that each term of a formula counts, as [true, predicted]. */
export const outcomes: Partial<Record<string, Pair>> = {
  TP: [1, 1],
  FP: [0, 1],
  FN: [1, 0],
  TN: [0, 0],
};
