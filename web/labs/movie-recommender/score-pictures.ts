import type { TemplateResult } from 'lit';
import { fixed } from '../../src/format.ts';
import { domainOf } from '../../src/plot/axes.ts';
import { plot } from '../../src/plot/plot.ts';
import type { Color } from '../../src/plot/types.ts';
import type { FilmScene } from './run-films.ts';
import type { ViewOf } from './widgets.ts';

interface Bar {
  label: string;
  value: number;
  color: Color;
  pinned?: number | undefined;
}

function barPlot(title: string, axis: string, reach: number, bars: Bar[]): TemplateResult {
  const captions = bars.map(({ label, value }) => `${label} ${fixed(value, 3)}`);
  const values = bars.flatMap(({ value, pinned }) => [value, pinned ?? 0]);
  return plot({
    title,
    description: `${axis}: ${captions.join(', ')}.`,
    aspect: 2.6,
    x: { label: axis, domain: domainOf([0, reach], values) },
    y: { label: '', domain: [bars.length + 0.1, 0], ticks: [] },
    draw(painter) {
      const right = painter.x.domain()[1];
      bars.forEach(({ label, value, color, pinned }, row) => {
        const [top, bottom] = [row + 0.68, row + 0.94];
        painter.text(0, row + 0.38, label, { dx: 4 });
        painter.text(right, row + 0.38, fixed(value, 3), { align: 'right', dx: -4 });
        painter.rect([0, top], [value || 0, bottom], { color, alpha: color === 'muted' ? 0.4 : 1 });
        if (pinned !== undefined)
          painter.rect([0, top], [pinned, bottom], undefined, { dashed: true, width: 1 });
      });
    },
  });
}

export function errorBars({ scene, pinned, highlight }: ViewOf<FilmScene>): TemplateResult {
  return barPlot('Error in stars: lower is better', 'Held-out RMSE', 1.2, [
    {
      label: 'This model',
      value: scene.rmse,
      color: highlight === 'misses' ? 'glow' : 'test',
      pinned: pinned?.scene.part === 'table' ? undefined : pinned?.scene.rmse,
    },
    { label: 'Each film’s mean', value: scene.itemMeanRmse, color: 'muted' },
    { label: 'The mean of all ratings', value: scene.globalMeanRmse, color: 'muted' },
  ]);
}

export function listBars({ studies, settings, pinned }: ViewOf<FilmScene>): TemplateResult {
  const rankings = [
    ['blend', 'Ranked by the blend'],
    ['popularity', 'By popularity'],
    ['stars', 'By predicted stars'],
  ] as const;
  return barPlot(
    'Quality of a top ten: higher is better',
    'Held-out NDCG@10',
    0.4,
    rankings.map(([ranking, label]) => ({
      label,
      value: studies.lists?.[ranking] ?? NaN,
      color: ranking === settings.ranking ? 'test' : 'muted',
      pinned: pinned?.studies.lists?.[ranking],
    })),
  );
}
