import type { TemplateResult } from 'lit';
import { significant } from '../../src/format.ts';
import type { View } from '../../src/frame/lab.ts';
import { clamp } from '../../src/numbers.ts';
import type { Painter, Stroke } from '../../src/plot/painter.ts';
import { plot } from '../../src/plot/plot.ts';
import type { Handle, LegendItem, Pair } from '../../src/plot/types.ts';
import { drawPoints, pointLegend } from '../../src/points/draw.ts';
import { pointEditor, shownPoints } from '../../src/points/editor.ts';
import { sourceOf } from '../../src/points/sources.ts';
import type { LineScene, Scene, Studies } from './compute.ts';
import { lineOf } from './scaling.ts';
import { maxTheta, startOf, type Settings } from './settings.ts';

export type LineView = View<Settings, Scene, Studies> & { scene: LineScene };

/** The colour of the start, in every picture. */
export const handColor = 1;

const heightAt = ([intercept, slope]: Pair, x: number): number => intercept + slope * x;

/** Makes a line the start of a new descent, and shows that start. */
export function startFrom({ set, seek }: LineView, line: Pair): void {
  seek(0);
  set({ start: line.map((value) => Number(clamp(value, -maxTheta, maxTheta).toFixed(3))) });
}

function lineHandles(view: LineView): Handle[] {
  const { x: across, y: up } = sourceOf(view.settings).space;
  const [left, right] = across.domain;
  const ends = [0.075, 0.925].map((share): Pair => {
    const x = left + share * (right - left);
    return [x, clamp(heightAt(startOf(view.latest), x), ...up.domain)];
  });
  return ends.map(([x, y], end) => ({
    label: `${end === 0 ? 'Left' : 'Right'} end of your line`,
    x,
    y,
    color: handColor,
    move(_, toY) {
      const [pivotX, pivotY] = ends[1 - end];
      const slope = (toY - pivotY) / (x - pivotX);
      startFrom(view, [pivotY - slope * pivotX, slope]);
    },
  }));
}

/** Squares on the screen, so that each area is in proportion to its squared error. */
function drawErrors(painter: Painter, view: LineView, line: Pair): void {
  const { highlight, latest, step } = view;
  const train = shownPoints(view).filter(({ isTest }) => !isTest);
  const color = step === 0 ? handColor : 'accent';
  if (latest.showSquares || highlight === 'squares') {
    const isLit = highlight === 'squares';
    const faintness = Math.min(1, 40 / train.length);
    const reach = 3 * painter.height;
    const { context, palette } = painter;
    context.fillStyle = context.strokeStyle = palette.css(isLit ? 'glow' : color);
    context.lineWidth = 1;
    context.setLineDash([]);
    for (const { x, y } of train) {
      const [left, top] = [painter.x(x), painter.y(y)];
      const side = clamp(painter.y(heightAt(line, x)) - top, -reach, reach);
      // On this side a square does not cross the line. Large ones are faint, as many overlap.
      const width = line[1] < 0 ? side : -side;
      const alpha = (isLit ? 0.22 : 0.13) * faintness * Math.min(1, 32 / Math.abs(side));
      context.globalAlpha = alpha;
      context.fillRect(left, top, width, side);
      context.globalAlpha = 0.1 + 0.25 * faintness;
      context.strokeRect(left, top, width, side);
    }
  }
  painter.lines(
    train.map(({ x, y }) => [
      [x, y],
      [x, heightAt(line, x)],
    ]),
    highlight === 'errors' ? { color: 'glow', width: 2.5 } : { color, width: 1, alpha: 0.6 },
  );
}

function drawFit(painter: Painter, view: LineView, line: Pair): void {
  const { scene, latest, step, pinned, highlight } = view;
  const [bottom, top] = painter.y.domain();
  const heights = painter.x.domain().map((x) => heightAt(line, x));
  const far = 3 * (top - bottom);
  const draw = (shown: Pair, style: Stroke): void => {
    const ends = painter.x.domain().map((x): Pair => [x, heightAt(shown, x)]);
    // A canvas needs a line that goes far out of the plot in pieces.
    if (ends.every(([, y]) => Math.abs(y) < far)) painter.line(ends, style);
    else painter.curve((x) => heightAt(shown, x), style);
  };
  const isAbove = Math.min(...heights) > far;
  if (step > 0 && (isAbove || Math.max(...heights) < -far)) {
    const middle = painter.x.invert(painter.width / 2);
    const words = isAbove ? '↑ The line has flown far above' : '↓ The line has flown far below';
    painter.text(middle, isAbove ? top : bottom, words, {
      color: 'bad',
      align: 'center',
      dy: isAbove ? 16 : -16,
    });
  } else {
    drawErrors(painter, view, line);
  }
  if (latest.showExact) {
    draw(lineOf(scene.exactTheta, scene.scalings[0]), { color: 'good', width: 8, alpha: 0.3 });
  }
  if (pinned?.scene.part === 'line') {
    draw(lineOf(pinned.scene.theta, pinned.scene.scalings[0]), { dashed: true, width: 1.5 });
  }
  const start = startOf(latest);
  draw(start, { color: handColor, width: step === 0 ? 3 : 1.5 });
  if (step > 0) draw(line, { color: 'accent', width: 2.5 });
  if (highlight === 'line') draw(line, { color: 'glow', width: 4 });
  drawPoints(painter, shownPoints(view), () => ({ color: 'train' }));
  const { x, y } = lineHandles(view)[0];
  painter.text(x, y, 'Your line: drag its ends', {
    dx: -18,
    dy: painter.y(y) < 50 ? 30 : -32,
  });
}

export function linePlot(view: LineView): TemplateResult {
  const { scene, settings, latest, step, pinned } = view;
  const line = step === 0 ? startOf(latest) : lineOf(scene.theta, scene.scalings[0]);
  const legend: LegendItem[] = [
    ...pointLegend(),
    { label: 'Descent', color: 'accent', mark: 'line' },
  ];
  if (latest.showExact) legend.push({ label: 'Exact', color: 'good', mark: 'area' });
  if (pinned) legend.push({ label: 'Pinned', color: 'ink', mark: 'dash' });
  return plot({
    ...sourceOf(settings).space,
    ...pointEditor(view),
    aspect: 1.5,
    description: `A line with intercept ${significant(line[0])} and slope ${significant(line[1])}, among ${scene.trainCount} training points. Its cost is ${significant(scene.cost)}.`,
    legend,
    handles: lineHandles(view),
    draw: (painter) => drawFit(painter, view, line),
  });
}
