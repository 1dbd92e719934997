import type { TemplateResult } from 'lit';
import { significant } from '../../src/format.ts';
import { plot } from '../../src/plot/plot.ts';
import type { Scene } from './compute.ts';
import { clamped, groups, rangeOf } from './marks.ts';

const mostBins = 40;

/** A feature's training values under the bell fitted to them, with the anomalies along the foot. */
export function bellPlot(scene: Scene, column: number): TemplateResult {
  const domain = rangeOf(scene, column, 0.015);
  const values = scene.rows.filter(({ role }) => role === 'train').map((row) => row.values[column]);
  // Whole-number readings need bins that each hold as many whole numbers.
  const areWhole = values.every(Number.isInteger);
  const evenWidth = (domain[1] - domain[0]) / mostBins;
  const width = areWhole ? 2 * Math.ceil(evenWidth / 2) : evenWidth;
  const left = areWhole ? Math.floor(domain[0]) - 0.5 : domain[0];
  const counts = Array.from({ length: mostBins + 1 }, () => 0);
  for (const value of values) {
    if (value >= domain[0] && value <= domain[1])
      counts[Math.min(mostBins, Math.floor((value - left) / width))]++;
  }
  const [mean, deviation] = [scene.mean[column], Math.sqrt(scene.covariance[column][column])];
  const peak = deviation > 0 ? (values.length * width) / (deviation * Math.sqrt(2 * Math.PI)) : 0;
  const top = 1.25 * Math.max(Math.min(peak, values.length), ...counts);
  const summary = `μ = ${significant(mean)}, σ = ${significant(deviation)}`;
  return plot({
    description: `A histogram of ${scene.names[column]}, under a bell with ${summary}.`,
    aspect: 2,
    x: { label: scene.names[column], domain },
    y: { label: 'Training rows', domain: [-0.14 * top, top], whole: true },
    draw(painter) {
      counts.forEach((size, bin) =>
        painter.rect([left + (bin + 0.06) * width, 0], [left + (bin + 0.94) * width, size], {
          color: groups.normal,
          alpha: 0.45,
        }),
      );
      painter.curve((value) => peak * Math.exp(-0.5 * ((value - mean) / deviation) ** 2), {
        width: 1.75,
      });
      for (const { kind, values: row } of scene.rows) {
        if (kind !== 'normal')
          painter.marker(clamped(row[column], domain), -0.07 * top, {
            group: groups[kind],
            radius: 2.8,
          });
      }
      painter.text(domain[1], top, summary, {
        align: 'right',
        dx: -4,
        dy: 10,
        size: 11,
        color: 'muted',
      });
    },
  });
}
