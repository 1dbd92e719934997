import type { Painter } from '../../src/plot/painter.ts';
import type { Color } from '../../src/plot/types.ts';

export interface Label {
  x: number;
  y: number;
  text: string;
  color: Color;
  prefersLeft?: boolean;
}

interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

const size = 11;
const height = size + 7;
/** From the middle of a point to its label, in pixels. */
const gap = 8;

function overlap(a: Box, b: Box): boolean {
  return (
    a.left < b.left + b.width + 3 &&
    b.left < a.left + a.width + 3 &&
    a.top < b.top + b.height &&
    b.top < a.top + a.height
  );
}

/**
 * Finds room for the labels in turn, beside, above or below their points, and leaves out any that
 * would cover an earlier one, its point, or a point that is `keptClear`.
 * Gives the labels that fit, with their shifts in pixels.
 */
export function placeLabels<Each extends Label>(
  painter: Painter,
  labels: readonly Each[],
  keptClear: readonly Label[],
): (Each & { dx: number; dy: number })[] {
  painter.context.font = `600 ${size}px ${painter.palette.fontFamily}`;
  const dotOf = ({ x, y }: Label): Box => ({
    left: painter.x(x) - 3,
    top: painter.y(y) - 4,
    width: 6,
    height: 8,
  });
  const written: Box[] = [];
  const dots = keptClear.map(dotOf);
  const isFree = (box: Box): boolean =>
    box.left >= 2 &&
    box.top >= 1 &&
    box.left + box.width <= painter.width - 2 &&
    box.top + box.height <= painter.height - 1 &&
    ![...written, ...dots].some((other) => overlap(box, other));

  return labels.flatMap((label) => {
    const dot = dotOf(label);
    const isHidden = !keptClear.includes(label) && !isFree(dot);
    if (isHidden) return [];
    const { width } = painter.context.measureText(label.text);
    const [x, y] = [painter.x(label.x), painter.y(label.y)];
    const sides = label.prefersLeft ? [-gap - width, gap] : [gap, -gap - width];
    const box = [
      ...sides.map((dx) => [dx, 0]),
      ...[-width / 2, 0, -width].flatMap((dx) => [-13.5, 13.5].map((dy) => [dx, dy])),
    ]
      .map(([dx, dy]) => ({ left: x + dx, top: y + dy - height / 2, width, height }))
      .find(isFree);
    if (!box) return [];
    written.push(box);
    dots.push(dot);
    return [{ ...label, dx: box.left - x, dy: box.top + height / 2 - y }];
  });
}

export function drawLabel(
  painter: Painter,
  { x, y, text, color, dx, dy }: Label & { dx: number; dy: number },
): void {
  painter.text(x, y, text, { color, dx, dy, size });
}
