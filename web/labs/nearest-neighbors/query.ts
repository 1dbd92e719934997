import type { Pair } from '../../src/plot/types.ts';
import { sourceOf } from '../../src/points/sources.ts';
import type { Settings } from './settings.ts';

/** The query in the data's units, to two decimals so that it is easy to work with by hand. */
export function queryOf(settings: Settings): Pair {
  const { x, y } = sourceOf(settings).space;
  const along = ([min, max]: Pair, share: number): number =>
    Math.round(100 * (min + (max - min) * share)) / 100;
  return [along(x.domain, settings.across), along(y.domain, settings.up)];
}

/** The settings that put the query at a place. */
export function queryAt(settings: Settings, [toX, toY]: Pair): Pick<Settings, 'across' | 'up'> {
  const { x, y } = sourceOf(settings).space;
  const shareOf = ([min, max]: Pair, value: number): number =>
    Number(((value - min) / (max - min)).toFixed(4));
  return { across: shareOf(x.domain, toX), up: shareOf(y.domain, toY) };
}
