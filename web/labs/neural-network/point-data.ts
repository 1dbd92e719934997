import { makeSurface, planeFeatures, type DenseInput } from 'occam-ml';
import { shuffledRows } from '../../src/own/table/load.ts';
import { placeOwn, samplePoints } from '../../src/points/make.ts';
import { isHeldOut, plane, snapped, type Point } from '../../src/points/sources.ts';
import { firstSine, isSurface } from './inputs.ts';
import type { Settings } from './settings.ts';

export async function pointsFor(settings: Settings): Promise<readonly Point[]> {
  const { data, own, size, noise, testShare, dataSeed, drawn } = settings;
  if (!isSurface(data)) {
    // A link may give any label.
    const classed = drawn?.map((point) => ({ ...point, label: Number(point.label >= 0.5) }));
    return (
      classed ??
      (own
        ? placeOwn(own, testShare, dataSeed)
        : samplePoints(data, size, noise, testShare, dataSeed))
    );
  }
  if (drawn) return drawn;
  const surface = makeSurface({
    nSamples: size,
    hills: data === 'hills',
    noise: 0.3 * noise,
    randomState: dataSeed,
  });
  return surface.X.toArray().map(([x, y], index) => {
    const label = Math.round(500 * (surface.y[index] + 1)) / 1000;
    return snapped({ x, y, label, isTest: isHeldOut(index, testShare) }, plane);
  });
}

/** For each place, every one of `featureNames`. Sines are rounded, as saved links were trained on them. */
export function featuresAt(places: DenseInput | number[][]): number[][] {
  return planeFeatures(places)
    .toArray()
    .map((row) =>
      row.map((value, feature) => (feature < firstSine ? value : Math.round(1e6 * value) / 1e6)),
    );
}

/** Painted points come a class at a time, and a batch should be a fair sample. */
export function shuffled(points: readonly Point[]): Point[] {
  return points.length > 0 ? shuffledRows(points.length, 0).map((row) => points[row]) : [];
}
