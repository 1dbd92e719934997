import type { TemplateResult } from 'lit';
import { count, significant } from '../../src/format.ts';
import type { View } from '../../src/frame/lab.ts';
import type { Painter, Stroke } from '../../src/plot/painter.ts';
import { plot } from '../../src/plot/plot.ts';
import type { LegendItem, Pair, PlotSpec } from '../../src/plot/types.ts';
import { drawPoints } from '../../src/points/draw.ts';
import { pointEditor, shownPoints } from '../../src/points/editor.ts';
import { sourceOf } from '../../src/points/sources.ts';
import type { Fan, Folds, Scene, Studies } from './compute.ts';
import type { Settings } from './settings.ts';

export type CurveView = View<Settings, Scene, Studies>;

/** The colour of all that belongs to cross-validation. */
export const foldColor = 1;

const lit: Stroke = { color: 'glow', width: 2.5 };
const trainingKey: LegendItem = { label: 'Training', color: 'train' };

/** What the three stages share: the true curve behind, and the pinned fit. */
function curvePlot(
  { scene, settings, pinned }: CurveView,
  spec: Omit<PlotSpec, 'x' | 'y'> & { legend: LegendItem[] },
): TemplateResult {
  const legend = [...spec.legend];
  if (scene.trueCurve.length > 0) legend.push({ label: 'True curve', color: 'good', mark: 'area' });
  if (pinned) legend.push({ label: 'Pinned', color: 'ink', mark: 'dash' });
  return plot({
    ...sourceOf(settings).space,
    ...spec,
    aspect: 1.5,
    legend,
    draw(painter) {
      painter.line(scene.trueCurve, { color: 'good', width: 7, alpha: 0.3 });
      if (pinned) painter.line(pinned.scene.curve, { dashed: true, width: 1.5 });
      spec.draw(painter);
    },
  });
}

/** From each training point to its prediction. */
function missesOf({ points }: Scene, predictions: number[]): Pair[][] {
  return points
    .filter(({ isTest }) => !isTest)
    .map(({ x, y }, row) => [
      [x, y],
      [x, predictions[row]],
    ]);
}

export function fitPlot(view: CurveView): TemplateResult {
  const { scene, settings, highlight } = view;
  return curvePlot(view, {
    ...pointEditor(view),
    description: `A polynomial of degree ${settings.degree} among ${count(scene.trainCount, 'training point')}. Its error is ${significant(scene.trainError)} on them, and ${significant(scene.testError)} on the held-out points.`,
    legend: [
      trainingKey,
      { label: 'Held out', color: 'test', mark: 'hollow' },
      { label: 'Fit', color: 'accent', mark: 'line' },
    ],
    draw(painter) {
      painter.lines(
        missesOf(scene, scene.fitted),
        highlight === 'errors' ? lit : { color: 'train', width: 1, alpha: 0.4 },
      );
      painter.line(scene.curve, { color: highlight === 'curve' ? 'glow' : 'accent', width: 2.5 });
      drawPoints(painter, shownPoints(view), ({ isTest }) => ({
        color: isTest ? 'test' : 'train',
      }));
    },
  });
}

export function foldPlot(
  view: CurveView,
  { foldOf, curves, guesses, errors }: Folds,
): TemplateResult {
  const { scene, step, highlight } = view;
  return curvePlot(view, {
    ...pointEditor(view),
    description: `The fit without fold ${step + 1} of ${errors.length}. Its error on that fold is ${significant(errors[step])}.`,
    legend: [
      trainingKey,
      { label: `Fold ${step + 1}`, color: foldColor },
      { label: 'Fit', color: 'accent', mark: 'line' },
    ],
    draw(painter) {
      painter.lines(curves.slice(0, -1), { color: 'accent', width: 1.25, alpha: 0.28 });
      painter.line(curves[step], { color: 'accent', width: 2.5 });
      painter.lines(
        missesOf(scene, guesses).filter((_, row) => foldOf[row] === step),
        highlight === 'folds' ? lit : { color: foldColor },
      );
      let row = 0;
      drawPoints(painter, shownPoints(view), ({ isTest }) => {
        if (isTest) return { color: 'test', alpha: 0.2 };
        return foldOf[row++] === step ? { group: foldColor, radius: 5.5 } : { color: 'train' };
      });
    },
  });
}

function drawFan(painter: Painter, { scene, highlight }: CurveView, fan: Fan): void {
  const { curves, meanCurve, sample } = fan;
  const color = highlight === 'variance' ? 'glow' : 'accent';
  for (const curve of curves) painter.line(curve, { color, width: 1.25, alpha: 0.2 });
  painter.line(curves.at(-1)!, { color, width: 1.75, alpha: 0.9 });
  if (highlight === 'bias') {
    const within = meanCurve.filter(([x]) => Math.abs(x) <= 1);
    painter.polygon([...scene.trueCurve, ...within.toReversed()], { color: 'glow', alpha: 0.6 });
  }
  painter.line(meanCurve, { color: 'paper', width: 5, alpha: 0.7 });
  painter.line(meanCurve, { color: foldColor, width: 2.5 });
  for (const [x, y] of sample) {
    painter.marker(x, y, { color: highlight === 'noise' ? 'glow' : 'train', radius: 3.2 });
  }
}

export function fanPlot(view: CurveView, fan: Fan): TemplateResult {
  return curvePlot(view, {
    description: `${count(fan.curves.length, 'fit')} of degree ${view.settings.degree}, each to another sample. Their variance is ${significant(fan.variance)}.`,
    legend: [
      { label: 'This sample', color: 'train' },
      { label: 'Each fit', color: 'accent', mark: 'line' },
      { label: 'Their mean', color: foldColor, mark: 'line' },
    ],
    draw: (painter) => drawFan(painter, view, fan),
  });
}
