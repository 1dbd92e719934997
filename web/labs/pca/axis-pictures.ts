import type { TemplateResult } from 'lit';
import { fixed, percent } from '../../src/format.ts';
import type { View } from '../../src/frame/lab.ts';
import type { Painter, Stroke } from '../../src/plot/painter.ts';
import { plot } from '../../src/plot/plot.ts';
import type { Color, Handle, LegendItem, Pair } from '../../src/plot/types.ts';
import { drawPoints, pointLegend } from '../../src/points/draw.ts';
import { pointEditor, shownPoints } from '../../src/points/editor.ts';
import { sourceOf } from '../../src/points/sources.ts';
import { angleOf, directionOf } from './angles.ts';
import type { Scene } from './compute.ts';
import type { AxisScene, Line } from './fit-axis.ts';
import type { Settings } from './settings.ts';

export type AxisView = View<Settings, Scene> & { scene: AxisScene };

export const colors = { hand: 'accent', component: 2, regression: 1 } as const;

function along([x, y]: Pair, angle: number, distance: number): Pair {
  const [cos, sin] = directionOf(angle);
  return [x + distance * cos, y + distance * sin];
}

/** How far the plot reaches above its middle. Every plot offered has equal units on both axes. */
function reachOf({ settings }: AxisView): number {
  const [low, high] = sourceOf(settings).space.y.domain;
  return (high - low) / 2;
}

function trainingPoints(view: AxisView): Pair[] {
  return shownPoints(view).flatMap(({ x, y, isTest }): Pair[] => (isTest ? [] : [[x, y]]));
}

function drawLine(painter: Painter, mean: Pair, angle: number, style: Stroke): void {
  painter.line([along(mean, angle, -50), along(mean, angle, 50)], style);
}

function errorStyle(color: Color, isLit: boolean): Stroke {
  return isLit ? { color: 'glow', width: 1.75 } : { color, width: 1, alpha: 0.5 };
}

/** An axis, and each training point's drop onto it. */
function drawProjection(painter: Painter, view: AxisView, angle: number, color: Color): void {
  const {
    highlight,
    scene: { mean },
  } = view;
  const [cos, sin] = directionOf(angle);
  const drops = trainingPoints(view).map(([x, y]): Pair[] => [
    [x, y],
    along(mean, angle, (x - mean[0]) * cos + (y - mean[1]) * sin),
  ]);
  if (highlight === 'spread') {
    painter.lines(
      drops.map(([point]) => [point, mean]),
      errorStyle(color, true),
    );
  } else if (highlight !== 'vertical') {
    painter.lines(drops, errorStyle(color, highlight === 'error'));
  }
  drawLine(painter, mean, angle, { color, width: 2.25 });
  for (const [, foot] of drops) painter.marker(...foot, { color, radius: 2.2 });
}

function drawByHand(painter: Painter, view: AxisView): void {
  const { scene, latest, pinned } = view;
  if (pinned?.scene.part === 'axis') {
    drawLine(painter, pinned.scene.mean, pinned.scene.axis.angle, { dashed: true, width: 1.5 });
  }
  drawProjection(painter, view, latest.angle, colors.hand);
  drawPoints(painter, shownPoints(view), () => ({ group: 0, color: 'train' }));
  painter.text(...along(scene.mean, latest.angle, 0.85 * reachOf(view)), 'Your axis', {
    color: colors.hand,
    align: 'center',
    dy: 27,
  });
  if (!latest.showsComponents) return;
  scene.variances.forEach((variance, index) => {
    const angle = scene.component.angle + 90 * index;
    const length = 2 * Math.sqrt(variance);
    const tip = along(scene.mean, angle, length);
    painter.line([scene.mean, tip], { color: 'paper', width: 6, alpha: 0.7 });
    painter.arrow(scene.mean, tip, { color: colors.component, width: 3 });
    painter.text(...along(tip, angle, 0.08 * reachOf(view)), index === 0 ? 'u₁' : 'u₂', {
      color: colors.component,
      align: 'center',
      size: 15,
    });
  });
}

function drawBesideRegression(painter: Painter, view: AxisView): void {
  const {
    highlight,
    pinned,
    scene: { mean, component, regression },
  } = view;
  const [cos, sin] = directionOf(regression.angle);
  if (pinned?.scene.part === 'axis') {
    for (const name of ['component', 'regression'] as const) {
      drawLine(painter, pinned.scene.mean, pinned.scene[name].angle, {
        color: colors[name],
        dashed: true,
        width: 1.5,
      });
    }
  }
  if (highlight === undefined || highlight === 'vertical') {
    painter.lines(
      trainingPoints(view).map(([x, y]) => [
        [x, y],
        [x, mean[1] + ((x - mean[0]) * sin) / cos],
      ]),
      errorStyle(colors.regression, highlight === 'vertical'),
    );
  }
  drawLine(painter, mean, regression.angle, { color: colors.regression, width: 2.25 });
  drawProjection(painter, view, component.angle, colors.component);
  drawPoints(painter, shownPoints(view), () => ({ group: 0, color: 'train' }));
  // The first component is always the steeper, so each label goes on its line's outer side.
  const outwards = component.angle >= regression.angle ? -14 : 14;
  const end = ({ angle }: Line): Pair => along(mean, angle, 1.15 * reachOf(view));
  painter.text(...end(component), 'First component', {
    color: colors.component,
    align: 'right',
    dy: outwards,
  });
  painter.text(...end(regression), 'Regression', { color: colors.regression, dy: -outwards });
}

function axisHandle(view: AxisView): Handle {
  const { mean } = view.scene;
  const [x, y] = along(mean, view.latest.angle, 0.85 * reachOf(view));
  return {
    label: 'The end of your axis',
    x,
    y,
    color: colors.hand,
    move: (toX, toY) => view.set({ angle: Math.round(angleOf([toX - mean[0], toY - mean[1]])) }),
  };
}

export function axisPlot(view: AxisView): TemplateResult {
  const {
    scene: { axis, component, regression },
    settings,
    latest,
  } = view;
  const isByHand = settings.lines === 'hand';
  const other = isByHand
    ? `Your axis, at ${fixed(axis.angle, 0)}°, keeps ${percent(axis.kept)}.`
    : `The regression line is at ${fixed(regression.angle, 0)}°.`;
  const errors: LegendItem[] = isByHand
    ? [{ label: 'Projection error', color: colors.hand, mark: 'line' }]
    : [
        { label: 'At right angles', color: colors.component, mark: 'line' },
        { label: 'Vertical', color: colors.regression, mark: 'line' },
      ];
  const components: LegendItem[] =
    isByHand && latest.showsComponents
      ? [{ label: 'Components, 2σ long', color: colors.component, mark: 'line' }]
      : [];
  return plot({
    ...sourceOf(settings).space,
    ...pointEditor(view, []),
    description: `The first component is at ${fixed(component.angle, 0)}° and keeps ${percent(component.kept)} of the variance. ${other}`,
    legend: [...pointLegend(), ...errors, ...components],
    handles: isByHand ? [axisHandle(view)] : [],
    draw: (painter) => (isByHand ? drawByHand : drawBesideRegression)(painter, view),
  });
}
