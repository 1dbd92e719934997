import type { Pair } from './types.ts';

/** A handle is 30 pixels wide. With neighbours this far off, 24 of them are still its own. */
const gapPixels = 28;
const directions = 24;

/**
 * Places for handles or short labels, in pixels, such that none hides another. Each stays where it is
 * wanted unless an earlier one is in the way. It then takes the nearest free place in the plot, if any.
 */
export function spread(wanted: readonly Pair[], [width, height]: Pair): Pair[] {
  const taken: Pair[] = [];
  const isFree = ([x, y]: Pair): boolean =>
    Math.min(x, y, width - x, height - y) >= 0 &&
    taken.every(([left, top]) => Math.max(Math.abs(x - left), Math.abs(y - top)) >= gapPixels);
  const placeNear = ([x, y]: Pair): Pair => {
    for (let radius = 0; radius < width + height; radius += 3) {
      for (let turn = 0; turn < directions; turn++) {
        const angle = (2 * Math.PI * turn) / directions;
        const place: Pair = [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
        if (isFree(place)) return place;
      }
    }
    return [x, y];
  };
  for (const place of wanted) taken.push(placeNear(place));
  return taken;
}
