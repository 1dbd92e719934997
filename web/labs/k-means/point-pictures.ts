import type { TemplateResult } from 'lit';
import { count, significant } from '../../src/format.ts';
import type { View } from '../../src/frame/lab.ts';
import { domainOf } from '../../src/plot/axes.ts';
import type { Painter } from '../../src/plot/painter.ts';
import { plot } from '../../src/plot/plot.ts';
import { spread } from '../../src/plot/spread.ts';
import type { Handle, LegendItem, Pair } from '../../src/plot/types.ts';
import { voronoiCells } from '../../src/plot/voronoi.ts';
import { drawPoints, pointLegend } from '../../src/points/draw.ts';
import { pointEditor, shownPoints } from '../../src/points/editor.ts';
import { sourceOf } from '../../src/points/sources.ts';
import type { PointScene } from './cluster-points.ts';
import type { Scene, Studies } from './compute.ts';
import { maxClusters, type Settings } from './settings.ts';

export type PointView = View<Settings, Scene, Studies> & { scene: PointScene };

/** Dragging a centre makes the centres shown the first ones of a new run. */
function centreHandles({ scene, set, seek }: PointView): Handle[] {
  return scene.centres.map(([x, y], cluster) => ({
    label: `Centre ${cluster + 1}`,
    x,
    y,
    color: cluster,
    move(toX, toY) {
      const centres = scene.centres.flatMap((centre, other) =>
        other === cluster ? [toX, toY] : centre,
      );
      seek(0);
      set({ centres: centres.map((value) => Number(value.toFixed(3))) });
    },
  }));
}

/** Beside each centre, to its upper right if that covers no other centre or label. */
function labelPlaces({ x, y, width, height }: Painter, centres: readonly Pair[]): Pair[] {
  // Measured upwards, as the plot does, so that the first places are those of the handles.
  const pixels = centres.map(([across, up]): Pair => [x(across), height - y(up)]);
  const wanted = pixels.map(([across, up]): Pair => [across + 12, up + 9]);
  return spread([...pixels, ...wanted], [width, height])
    .slice(centres.length)
    .map(([across, up]) => [x.invert(across), y.invert(height - up)]);
}

function drawClusters(painter: Painter, view: PointView): void {
  const { scene, highlight, phase, pinned } = view;
  const points = shownPoints(view);
  const eased = painter.glide('centres', scene.centres.flat(), phase !== 'update');
  const centres = scene.centres.map((_, cluster): Pair => [
    eased[2 * cluster],
    eased[2 * cluster + 1],
  ]);

  // The regions belong to the last assignment, so they stay put while the centres move.
  const assigned = scene.paths.map((path) =>
    path.at(phase === 'update' && path.length > 1 ? -2 : -1)!,
  );
  voronoiCells(assigned, sourceOf(view.settings).space).forEach((cell, cluster) => {
    painter.polygon(
      cell,
      { color: cluster, alpha: 0.09 },
      { color: 'muted', width: 1, alpha: 0.3 },
    );
  });
  centres.forEach((centre, cluster) => {
    const members = points.filter(
      ({ isTest }, index) => !isTest && scene.clusters[index] === cluster,
    );
    const isLit = highlight === 'distances' || (highlight === 'members' && cluster === 0);
    const style = isLit
      ? ({ color: 'glow', alpha: 0.7 } as const)
      : { color: cluster, alpha: 0.22 };
    painter.lines(
      members.map(({ x, y }) => [[x, y], centre]),
      { ...style, width: 1 },
    );
  });
  drawPoints(painter, points, (_, index) => ({ group: scene.clusters[index] }));

  if (pinned?.scene.part === 'points') {
    for (const [x, y] of pinned.scene.centres) painter.ring(x, y, 9, { dashed: true, width: 1.5 });
  }
  centres.forEach(([x, y], cluster) => {
    const path = scene.paths[cluster].slice(0, -1);
    painter.line([...path, [x, y]], { width: 1.5, alpha: 0.75 });
    for (const [pastX, pastY] of path) painter.marker(pastX, pastY, { color: 'ink', radius: 1.8 });
    painter.marker(x, y, { group: cluster, radius: 7, outline: 'ink' });
  });
  labelPlaces(painter, centres).forEach(([x, y], cluster) => {
    painter.text(x, y, `μ${cluster + 1}`, {
      align: 'center',
      color: highlight === 'centre' && cluster === 0 ? 'glow' : 'ink',
    });
  });
  if (highlight === 'centre') painter.ring(...centres[0], 20, { color: 'glow', width: 3 });
}

export function clusterPlot(view: PointView): TemplateResult {
  const { scene, settings, pinned } = view;
  const sizes = scene.totals.map((total) => total.count).join(', ');
  const pinnedKey: LegendItem[] = pinned
    ? [{ label: 'Pinned centres', color: 'ink', mark: 'dash' }]
    : [];
  return plot({
    ...sourceOf(settings).space,
    ...pointEditor(view, []),
    description: `${count(scene.centres.length, 'cluster')}, of ${sizes} points. The cost is ${significant(scene.cost)}.`,
    legend: [
      ...pointLegend(),
      { label: 'Path of a centre', color: 'ink', mark: 'line' },
      ...pinnedKey,
    ],
    handles: centreHandles(view),
    draw: (painter) => drawClusters(painter, view),
  });
}

/** The best cost or the silhouette for each k. Pressing it chooses k. */
export function eachKPlot(
  { studies, latest, set }: PointView,
  measure: 'cost' | 'silhouette',
): TemplateResult {
  const curve = (studies.eachK ?? []).map((score): Pair => [score.k, score[measure]]);
  const isCost = measure === 'cost';
  const label = isCost ? 'Lowest J' : 'Silhouette';
  return plot({
    isWaiting: !studies.eachK,
    title: isCost ? 'The elbow' : 'How well apart the clusters are',
    description: `${label} for each k: ${curve.map(([k, value]) => `${significant(value)} at ${k}`).join(', ')}.`,
    aspect: 2.1,
    x: {
      label: 'Clusters k',
      domain: [0.5, maxClusters + 0.5],
      ticks: Array.from({ length: maxClusters }, (_, index) => index + 1),
    },
    y: {
      label,
      domain: isCost
        ? domainOf(
            [0],
            curve.map(([, cost]) => 1.05 * cost),
          )
        : [0, 1],
    },
    note: isCost
      ? undefined
      : 'Near 1, each point is far nearer its own cluster than the next. Click to choose k.',
    gesture: {
      action: 'choose that k',
      cursor: () => 'pointer',
      press: ({ x }) => set({ nClusters: Math.min(maxClusters, Math.round(x)) }),
    },
    draw(painter) {
      painter.vertical(latest.nClusters, { color: 'accent', width: 14, alpha: 0.12 });
      painter.line(curve, { color: 'train' });
      for (const [k, value] of curve)
        painter.marker(k, value, {
          color: k === latest.nClusters ? 'accent' : 'train',
          radius: 3.5,
        });
    },
  });
}

export function startsPlot({ studies: { starts }, scene }: PointView): TemplateResult {
  const sorted = (costs: number[] = []): number[] => costs.toSorted((a, b) => a - b);
  const [random, spread] = [sorted(starts?.random), sorted(starts?.['k-means++'])];
  const best = Math.min(random[0], spread[0]);
  const good = (costs: number[]): string =>
    `${costs.filter((cost) => cost <= 1.02 * best).length} of ${costs.length}`;
  const summary = starts
    ? `Starts that end within 2% of the best: ${good(random)} random, ${good(spread)} k-means++.`
    : 'Trying starts…';
  return plot({
    isWaiting: !starts,
    title: 'Where forty starts end up',
    description: summary,
    note: summary,
    aspect: 2.1,
    x: { label: 'Starts, from best to worst', domain: [0, 41] },
    y: {
      label: 'Final J',
      domain: domainOf(
        [0],
        [...random, ...spread].map((cost) => 1.1 * cost),
      ),
    },
    legend: [
      { label: 'Random', color: 'train', mark: 'hollow' },
      { label: 'k-means++', color: 'accent' },
      { label: 'This run', color: 'ink', mark: 'dash' },
    ],
    draw(painter) {
      painter.horizontal(scene.cost, { dashed: true, width: 1 });
      random.forEach((cost, rank) =>
        painter.marker(rank + 1, cost, { color: 'train', hollow: true, radius: 4.5 }),
      );
      spread.forEach((cost, rank) =>
        painter.marker(rank + 1, cost, { color: 'accent', radius: 2.5 }),
      );
    },
  });
}
