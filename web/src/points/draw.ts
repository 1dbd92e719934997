import type { Marker, Painter } from '../plot/painter.ts';
import type { LegendItem } from '../plot/types.ts';
import type { Point } from './sources.ts';

/** Training points are solid and held-out ones hollow. `style` can restyle each. */
export function drawPoints(
  painter: Painter,
  points: readonly Point[],
  style?: (point: Point, index: number) => Marker,
): void {
  const radius = painter.width < 400 || points.length > 350 ? 3.2 : 4;
  points.forEach((point, index) => {
    painter.marker(point.x, point.y, {
      group: point.label,
      hollow: point.isTest,
      radius,
      ...style?.(point, index),
    });
  });
}

export function pointLegend(classes: readonly string[] = []): LegendItem[] {
  const named = classes.map((label, color) => ({ label, color }));
  const solid: LegendItem[] = named.length > 0 ? named : [{ label: 'Training', color: 'train' }];
  return [...solid, { label: 'Held out', color: 'train', mark: 'hollow' }];
}
