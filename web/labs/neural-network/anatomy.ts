import type { Result, View } from '../../src/frame/lab.ts';
import type { Scene } from './compute.ts';
import { bias, weightAt, type Wire } from './edits.ts';
import { featureNames } from './inputs.ts';
import type { PointScene } from './learn-points.ts';
import type { Settings } from './settings.ts';

/** Names the parts of the network shown, and finds those that the learner has picked out. */

export type PointResult = Result<Settings, Scene> & { scene: PointScene };
export type PointView = View<Settings, Scene> & { scene: PointScene };

/** Column 0 has all the features, in use or not. Layer l is in column l + 1. */
export type Tile = readonly [column: number, row: number];

export function tileName({ scene }: PointResult, [column, row]: Tile): string {
  if (column === 0) return featureNames[row];
  return column === scene.maps.length - 1 ? 'Output' : `Layer ${column}, neuron ${row + 1}`;
}

export function sourceTile({ settings }: PointResult, { layer, from }: Wire): Tile {
  return [layer, layer === 0 ? settings.inputs[from] : from];
}

export function wireName({ settings }: PointResult, { layer, from }: Wire): string {
  if (from === bias) return 'Bias';
  return `From ${layer === 0 ? featureNames[settings.inputs[from]] : `neuron ${from + 1}`}`;
}

/** Every weight but the biases. */
export function wiresOf({ scene }: PointResult): Wire[] {
  return scene.weights.coefs.flatMap((rows, layer) =>
    rows.flatMap((row, from) => row.map((_, to) => ({ layer, to, from }))),
  );
}

function wireAt({ scene }: PointResult, [layer, to, from]: readonly number[]): Wire | undefined {
  const wire = { layer, to, from };
  return weightAt(scene.weights, wire) === undefined ? undefined : wire;
}

/** The first weight, if the chosen one has been taken away. */
export function chosenWire(result: PointResult): Wire {
  return wireAt(result, result.settings.chosen) ?? { layer: 0, to: 0, from: 0 };
}

export function pointedWire(result: PointResult): Wire | undefined {
  return wireAt(result, result.settings.pointed);
}

export function pointedTile({ scene, settings: { pointed } }: PointResult): Tile | undefined {
  const [column, row] = pointed;
  return pointed.length === 2 && scene.maps[column]?.[row] ? [column, row] : undefined;
}
