import type { TemplateResult } from 'lit';
import { percent, whole, wholePercent } from '../../src/format.ts';
import type { View } from '../../src/frame/lab.ts';
import { regions } from '../../src/plot/fields.ts';
import type { Painter } from '../../src/plot/painter.ts';
import { plot } from '../../src/plot/plot.ts';
import type { Color, LegendItem, Pair, Spot } from '../../src/plot/types.ts';
import { plane } from '../../src/points/sources.ts';
import type { Scene, Studies } from './compute.ts';
import type { Curve, LimitScene } from './limit.ts';
import { sampleSizes, type Settings } from './settings.ts';

export type LimitView = View<Settings, Scene, Studies> & { scene: LimitScene };

/** With two classes and endless data, the error of 1-NN is at most this. */
export function boundOf(bayesError: number): number {
  return 2 * bayesError * (1 - bayesError);
}

const sizes: Pair = [16, 13_000];

function drawLimits(painter: Painter, { settings: { labelNoise }, highlight }: LimitView): void {
  const bound = boundOf(labelNoise);
  painter.rect([sizes[0], 0], [sizes[1], labelNoise], { color: 'muted', alpha: 0.1 });
  const limits = [
    {
      term: 'bayes',
      level: labelNoise,
      text: `R* = ${percent(labelNoise)}: none can do better`,
      dy: 11,
    },
    {
      term: 'bound',
      level: bound,
      text: `2R*(1 − R*)${painter.width < 400 ? '' : ` = ${percent(bound)}`}`,
      dy: -10,
    },
  ];
  // With no noise the two coincide.
  for (const { term, level, text, dy } of labelNoise > 0 ? limits : limits.slice(0, 1)) {
    const color = highlight === term ? 'glow' : 'ink';
    painter.horizontal(level, { color, width: highlight === term ? 3 : 1 });
    painter.text(sizes[0], level, text, { color, dx: 6, dy });
  }
}

function drawCurve(painter: Painter, color: Color, curve: Curve = [], before: Curve = []): void {
  painter.line(before, { color, width: 1.5, dashed: true });
  painter.line(curve, { color, width: 2.5 });
  for (const [size, error] of curve) painter.marker(size, error, { color, radius: 3 });
}

export function limitPlot(view: LimitView): TemplateResult {
  const { scene, settings, studies, latest, pinned, set } = view;
  const { sampleSize, nNeighbors, labelNoise } = settings;
  const choose = ({ x }: Spot): void => {
    const gap = (size: number): number => Math.max(size / x, x / size);
    set({ sampleSize: sampleSizes.stops!.reduce((a, b) => (gap(b) < gap(a) ? b : a)) });
  };
  const voting: LegendItem[] =
    nNeighbors > 1 ? [{ label: `k = ${nNeighbors}`, color: 'test', mark: 'line' }] : [];
  return plot({
    description: `With ${whole(sampleSize)} examples, the held-out error is ${percent(scene.nearestError)} for one neighbour and ${percent(scene.testError)} for ${scene.k}. The least possible is ${percent(labelNoise)}.`,
    x: {
      label: 'Training examples m',
      domain: sizes,
      log: true,
      ticks: [20, 100, 1000, 10_000],
    },
    y: { label: 'Held-out error', domain: [0, 0.6], format: wholePercent },
    legend: [{ label: 'k = 1', color: 'good', mark: 'line' }, ...voting],
    note: 'Each dot is scored on the same 10,000 held-out points. Click to choose m.',
    gesture: { action: 'choose that sample size', cursor: () => 'pointer', press: choose },
    draw(painter) {
      painter.vertical(latest.sampleSize, { color: 'accent', width: 18, alpha: 0.1 });
      drawCurve(painter, 'test', studies.votingCurve, pinned?.studies.votingCurve);
      drawCurve(painter, 'good', studies.nearestCurve, pinned?.studies.nearestCurve);
      drawLimits(painter, view);
      const here = [
        { k: 1, error: scene.nearestError, color: 'good' as const },
        { k: scene.k, error: scene.testError, color: 'test' as const },
      ].slice(0, scene.k > 1 ? 2 : 1);
      const highest = here.reduce((a, b) => (b.error > a.error ? b : a));
      for (const each of here) {
        const { k, error, color } = each;
        const dy = each === highest ? -16 : 17;
        painter.marker(sampleSize, error, { color, radius: 6 });
        painter.text(sampleSize, error, `k = ${k}`, { color, align: 'center', dy, size: 13 });
      }
    },
  });
}

export function boardPlot({ scene, settings, highlight }: LimitView): TemplateResult {
  const { shown, k } = scene;
  const { sampleSize, spread, labelNoise } = settings;
  const some = shown.length < sampleSize ? `${shown.length} of the` : 'the';
  return plot({
    ...plane,
    title: `What k = ${k} has learned`,
    description: `The regions learned from ${whole(sampleSize)} examples of a chequerboard, wrong for ${percent(scene.testError)} of held-out points.`,
    note: `A simulated chequerboard, with ${some} ${whole(sampleSize)} training examples.`,
    draw(painter) {
      regions(painter, scene.regions, { width: 0.75, alpha: 0.2 }, 0.25);
      for (const { x, y, label } of shown) painter.marker(x, y, { group: label, radius: 1.7 });
      if (spread === 'even' || labelNoise === 0) return;
      const color = highlight === 'bayes' ? 'glow' : 'ink';
      painter.vertical(16 * labelNoise - 4, { color, width: 1.5 });
      painter.text(-4, 3, 'Coin tosses', { color });
    },
  });
}
