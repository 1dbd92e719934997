import type { Pair } from '../../src/plot/types.ts';

/** Angles are in degrees, anticlockwise from the x₁ axis. */

export function directionOf(angle: number): Pair {
  const radians = (angle * Math.PI) / 180;
  return [Math.cos(radians), Math.sin(radians)];
}

export function angleOf([x, y]: Pair): number {
  return (180 * Math.atan2(y, x)) / Math.PI;
}

/** From 0 to 90: a line is the same after half a turn. */
export function angleBetween(first: number, second: number): number {
  const gap = Math.abs(first - second) % 180;
  return Math.min(gap, 180 - gap);
}

/** The directions in (z₁, z₂, z₃) that the 3-D view shows as right, up and towards the viewer. */
export function cameraOf({ turn, tilt }: { turn: number; tilt: number }): number[][] {
  const [[cosTurn, sinTurn], [cosTilt, sinTilt]] = [turn, tilt].map(directionOf);
  return [
    [cosTurn, 0, sinTurn],
    [sinTilt * sinTurn, cosTilt, -sinTilt * cosTurn],
    [-cosTilt * sinTurn, sinTilt, cosTilt * cosTurn],
  ];
}
