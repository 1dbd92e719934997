import { nice, ticks } from 'd3-array';
import { plain } from '../format.ts';
import type { Palette } from './palette.ts';
import { scaleOf } from './scale.ts';
import type { Axis, Pair, PlotSpec, Space } from './types.ts';

/** A domain of round numbers that holds the finite values given. */
export function domainOf(...lists: ArrayLike<number>[]): Pair {
  const values = lists.flatMap((list) => Array.from(list)).filter(Number.isFinite);
  if (values.length === 0) return [0, 1];
  const low = values.reduce((a, b) => Math.min(a, b));
  const high = values.reduce((a, b) => Math.max(a, b));
  return nice(low, high > low ? high : low + 1, 5);
}

function ticksOf(axis: Axis, count: number): readonly number[] {
  if (axis.ticks) return axis.ticks;
  const [min, max] = axis.domain;
  if (!axis.log) return ticks(min, max, count).filter((tick) => !axis.whole || tick % 1 === 0);
  const [low, high] = axis.domain.map(Math.log10);
  if (high - low < 1.5) {
    return [0, 1, 2]
      .flatMap((above) => [1, 2, 5].map((lead) => Number(`${lead}e${Math.floor(low) + above}`)))
      .filter((tick) => tick >= min && tick <= max);
  }
  const powers = ticks(low, high, count).filter(Number.isInteger);
  return powers.map((power) => Number(`1e${power}`));
}

const compact = new Intl.NumberFormat('en-US', {
  notation: 'compact',
  maximumSignificantDigits: 3,
});

function labelOf({ format, domain }: Axis, tick: number): string {
  if (format) return format(tick);
  const isLarge =
    Math.max(...domain.map(Math.abs)) >= 1e4 && Math.abs(tick) >= 1e3 && Math.abs(tick) < 1e12;
  return isLarge ? compact.format(tick).replace('-', '−') : plain(tick);
}

export interface Margins {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

export function marginsOf({ bare, y }: PlotSpec): Margins {
  if (bare) return { top: 0, right: 0, bottom: 0, left: 0 };
  const longest = Math.max(2, ...ticksOf(y, 5).map((tick) => labelOf(y, tick).length));
  return {
    top: 8,
    right: 14,
    bottom: 38,
    left: (y.label ? 25 : 8) + Math.ceil(longest / 2) * 12.5,
  };
}

/** Draws around and behind the plotting area, whose top left corner is the origin. */
export function drawAxes(
  context: CanvasRenderingContext2D,
  palette: Palette,
  space: Space,
  [width, height]: Pair,
  margins: Margins,
): void {
  const x = scaleOf(space.x, [0, width]);
  const y = scaleOf(space.y, [height, 0]);
  const xTicks = ticksOf(space.x, Math.max(3, width / 80));
  const yTicks = ticksOf(space.y, Math.max(3, height / 70));

  context.fillStyle = palette.css('rule');
  context.globalAlpha = 0.45;
  for (const tick of xTicks) context.fillRect(Math.round(x(tick)), 0, 1, height);
  for (const tick of yTicks) context.fillRect(0, Math.round(y(tick)), width, 1);
  context.globalAlpha = 1;
  context.strokeStyle = palette.css('rule');
  context.strokeRect(-0.5, -0.5, Math.round(width) + 1, Math.round(height) + 1);

  context.fillStyle = palette.css('muted');
  context.font = `11px ${palette.fontFamily}`;
  context.textBaseline = 'middle';
  context.textAlign = 'right';
  for (const tick of yTicks) context.fillText(labelOf(space.y, tick), -6, y(tick));
  context.textAlign = 'center';
  for (const tick of xTicks) {
    const label = labelOf(space.x, tick);
    // The last label may be wider than the margin allows.
    const half = tick === xTicks.at(-1) ? context.measureText(label).width / 2 : 0;
    context.fillText(label, Math.min(x(tick), width + margins.right - half), height + 12);
  }

  context.font = `500 12px ${palette.fontFamily}`;
  context.fillText(space.x.label, width / 2, height + 30, width + 20);
  context.save();
  context.rotate(-Math.PI / 2);
  context.fillText(space.y.label, -height / 2, 8 - margins.left, height + 14);
  context.restore();
}
