import type { Result, View } from '../../src/frame/lab.ts';
import { sourceOf } from '../../src/points/sources.ts';
import type { Scene, Studies } from './compute.ts';
import type { Example, Landmark } from './margin.ts';
import { matchesOf, type Matches } from './matches.ts';
import { mapPrices, mapRowsOf, type Settings } from './settings.ts';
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

export interface Pull extends Matches, Landmark {
  text: string;
  kernel: number;
  /** Its part in f at the typed string. */
  pull: number;
}

/** The landmarks that are most like the typed string, the likest first. */
export function pullsOf({ scene, settings }: LabResult<StringScene>, most: number): Pull[] {
  return scene.landmarks
    .map((landmark) => ({ ...landmark, kernel: scene.likeness[landmark.index] }))
    .sort((a, b) => b.kernel - a.kernel)
    .slice(0, most)
    .map((landmark) => {
      const { text } = scene.examples[landmark.index];
      const matches = matchesOf(scene.probe, text, settings.substringLength);
      return { ...landmark, ...matches, text, pull: landmark.weight * landmark.kernel };
    });
}

/** NaN until the map gets there, and for settings between its cells. */
export function validationError({ settings, studies }: LabResult): number {
  const rows = mapRowsOf(settings);
  const row = rows ? rows.values.indexOf(settings[rows.name]) : 0;
  return studies.map?.errors[mapPrices.indexOf(settings.C)]?.[row] ?? NaN;
}
