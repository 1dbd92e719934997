import { numbers, type Setting } from '../frame/settings.ts';
import type { Handle, Pair, Space } from '../plot/types.ts';
import { snapped } from './sources.ts';

/** A new example, x, that the learner drags about to see what a model makes of it. */

/** Empty until it is dragged. */
export const probeSetting: Setting<readonly number[]> = numbers({
  min: -100,
  max: 100,
  per: 2,
  maxCount: 2,
  affects: 'scene',
});

/** `home` is where it starts, as shares of the plot's width and height. */
export function probeOf(probe: readonly number[], space: Space, home: Pair): Pair {
  const [x, y] = [space.x, space.y].map(
    ({ domain: [min, max] }, axis) => probe[axis] ?? min + home[axis] * (max - min),
  );
  const inside = snapped({ x, y, label: 0, isTest: true }, space);
  return [inside.x, inside.y];
}

export function probeHandle([x, y]: Pair, set: (changes: { probe: number[] }) => void): Handle {
  return {
    label: 'A new example, x',
    x,
    y,
    move: (...to) => set({ probe: to.map((value) => Number(value.toFixed(2))) }),
  };
}
