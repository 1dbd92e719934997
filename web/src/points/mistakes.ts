import { percent } from '../format.ts';
import type { Figure } from '../frame/lab.ts';
import type { Painter } from '../plot/painter.ts';
import type { LegendItem } from '../plot/types.ts';
import type { Classified } from './classify.ts';
import type { PointSettings } from './settings.ts';

/** What the labs that classify points share in the page. classify.ts is the worker's half. */

type Errors = Pick<Classified, 'trainError' | 'testError'>;

export function errorFigures({ trainError, testError }: Errors): Figure[] {
  return [
    { label: 'Training error', value: percent(trainError) },
    { label: 'Held-out error', value: percent(testError) },
  ];
}

/** For a plot's description. */
export function describeErrors({ trainError, testError }: Errors): string {
  const heldOut = Number.isNaN(testError) ? '' : ` and ${percent(testError)} of those held out`;
  return `It is wrong about ${percent(trainError)} of the training points${heldOut}.`;
}

export const mistakeLegend: LegendItem = { label: 'Mistake', color: 'bad', mark: 'cross' };

/** A small cross at the shoulder of a point, which leaves its shape to be seen. */
export function drawCross(painter: Painter, x: number, y: number): void {
  const { context } = painter;
  const [left, top] = [painter.x(x) + 3.5, painter.y(y) - 8.5];
  context.beginPath();
  context.moveTo(left, top);
  context.lineTo(left + 5, top + 5);
  context.moveTo(left + 5, top);
  context.lineTo(left, top + 5);
  painter.stroke({ color: 'paper', width: 3.5, alpha: 0.7 });
  painter.stroke({ color: 'bad', width: 1.6 });
}

export function drawMistakes(painter: Painter, { points, predicted }: Classified): void {
  points.forEach(({ x, y, label }, index) => {
    if (predicted[index] !== label) drawCross(painter, x, y);
  });
}

/** For a challenge: the points are those that the lab makes from these settings, unedited. */
export function isSample(settings: PointSettings, sample: Partial<PointSettings>): boolean {
  const names = Object.keys(sample) as (keyof PointSettings)[];
  return !settings.drawn && names.every((name) => settings[name] === sample[name]);
}
