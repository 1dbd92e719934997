import type { Result, View } from '../../src/frame/lab.ts';
import type { Pair } from '../../src/plot/types.ts';
import { sourceOf } from '../../src/points/sources.ts';
import type { Scene, Studies } from './compute.ts';
import { squaredDistance, stringKernel, type StringLikeness } from './kernels.ts';
import type { Example, Landmark } from './margin.ts';
import type { PointScene } from './separate-points.ts';
import { mapPrices, mapRowsOf, probePlace, type Settings } from './settings.ts';
import type { StringScene } from './sort-strings.ts';

/** What the pictures and formulas share. */

export type LabResult<Shown = Scene> = Result<Settings, Scene, Studies> & { scene: Shown };
export type LabView<Shown = Scene> = View<Settings, Scene, Studies> & { scene: Shown };

export function examplesOf(scene: Scene): readonly Example[] {
  return scene.part === 'points' ? scene.points : scene.examples;
}

export function classNames({ scene, settings }: LabResult): readonly string[] {
  return scene.part === 'points' ? sourceOf(settings).classes : scene.classes;
}

/** A place on the plot as the kernel sees it. */
export function scaled({ mean, scale }: PointScene, [x, y]: Pair): Pair {
  return [(x - mean[0]) / scale[0], (y - mean[1]) / scale[1]];
}

export function placeOf({ points }: PointScene, { index }: Landmark): Pair {
  return [points[index].x, points[index].y];
}

/** The landmark that was picked, if it is still one, and otherwise the nearest to the probe. */
export function pickedLandmark({ scene, settings }: LabResult<PointScene>): Landmark {
  const picked = scene.landmarks.find(({ index }) => index === settings.landmark);
  return picked ?? nearestLandmark(scene, probePlace(settings));
}

export function nearestLandmark(scene: PointScene, place: Pair): Landmark {
  const away = (landmark: Landmark): number => squaredDistance(placeOf(scene, landmark), place);
  return scene.landmarks.reduce((best, other) => (away(other) < away(best) ? other : best));
}

export interface Pull extends StringLikeness, Landmark {
  text: string;
  /** Its part in f at the typed string. */
  pull: number;
}

/** The landmarks, from the one most like the typed string to the least. */
export function pullsOf({ scene, settings }: LabResult<StringScene>): Pull[] {
  return scene.landmarks
    .map((landmark) => {
      const { text } = scene.examples[landmark.index];
      const likeness = stringKernel(scene.probe, text, settings.substringLength);
      return { ...landmark, ...likeness, text, pull: landmark.weight * likeness.kernel };
    })
    .sort((a, b) => b.kernel - a.kernel);
}

/** NaN until the map gets there, and for settings between its cells. */
export function validationError({ settings, studies }: LabResult): number {
  const rows = mapRowsOf(settings);
  const row = rows ? rows.values.indexOf(settings[rows.name]) : 0;
  return studies.map?.errors[mapPrices.indexOf(settings.C)]?.[row] ?? NaN;
}
