import type { Pair } from '../../src/plot/types.ts';
import { sourceTile, wiresOf, type PointResult, type Tile } from './anatomy.ts';
import type { Wire } from './edits.ts';

/** Where the diagram's parts are, as shares of its width and height from the top left. */

const [firstColumn, lastColumn] = [0.17, 0.94];
const tileAspect = 4 / 3;
const reachPixels = 10;

export function centreOf({ scene: { maps } }: PointResult, [column, row]: Tile): Pair {
  const { length } = maps[column];
  return [
    firstColumn + ((lastColumn - firstColumn) * column) / (maps.length - 1),
    0.5 + (row - (length - 1) / 2) / Math.max(length, 5),
  ];
}

/** A tile is at most this share of the diagram's width across, and this share of its height. */
export function tileLimits({ scene: { maps } }: PointResult): Pair {
  const rows = Math.max(...maps.map(({ length }) => length));
  const columnWidth = (lastColumn - firstColumn) / (maps.length - 1);
  return [Math.min(0.1, 0.64 * columnWidth), (0.8 * tileAspect) / rows];
}

export function tileSize(result: PointResult, [width, height]: Pair): Pair {
  const [ofWidth, ofHeight] = tileLimits(result);
  const pixels = Math.min(ofWidth * width, ofHeight * height);
  return [pixels / width, pixels / tileAspect / height];
}

/** The place at each share of the way along a weight's curve. */
export function curveOf(result: PointResult, wire: Wire, tileWidth: number): (t: number) => Pair {
  const [x0, y0] = centreOf(result, sourceTile(result, wire));
  const [x1, y1] = centreOf(result, [wire.layer + 1, wire.to]);
  return (t) => [
    x0 + tileWidth / 2 + (x1 - x0 - tileWidth) * t,
    y0 + (y1 - y0) * t * t * (3 - 2 * t),
  ];
}

/** The weight whose curve passes nearest to a place given in pixels, if any is within reach. */
export function wireNear(result: PointResult, size: Pair, [left, top]: Pair): Wire | undefined {
  const [tileWidth] = tileSize(result, size);
  let [nearest, least]: [Wire | undefined, number] = [undefined, reachPixels];
  for (const wire of wiresOf(result)) {
    const curve = curveOf(result, wire, tileWidth);
    for (let t = 0; t <= 1; t += 1 / 32) {
      const [x, y] = curve(t);
      const distance = Math.hypot(x * size[0] - left, y * size[1] - top);
      if (distance < least) [nearest, least] = [wire, distance];
    }
  }
  return nearest;
}
