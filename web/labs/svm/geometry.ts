import type { Pair } from '../../src/plot/types.ts';
import type { Landmark } from './margin.ts';

/** Where things are on the plane, for the worker and the page. */

interface Layout {
  points: readonly { x: number; y: number }[];
  landmarks: Landmark[];
}

export function dot(a: Pair, b: Pair): number {
  return a[0] * b[0] + a[1] * b[1];
}

export function squaredDistance(a: Pair, b: Pair): number {
  return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2;
}

/** A place on the plot as the kernel sees it. */
export function scaled({ mean, scale }: { mean: Pair; scale: Pair }, [x, y]: Pair): Pair {
  return [(x - mean[0]) / scale[0], (y - mean[1]) / scale[1]];
}

export function placeOf({ points }: Layout, { index }: Landmark): Pair {
  return [points[index].x, points[index].y];
}

export function nearestLandmark(layout: Layout, place: Pair): Landmark {
  const away = (landmark: Landmark): number => squaredDistance(placeOf(layout, landmark), place);
  return layout.landmarks.reduce((best, other) => (away(other) < away(best) ? other : best));
}
