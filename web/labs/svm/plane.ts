import type { TemplateResult } from 'lit';
import { count, fixed } from '../../src/format.ts';
import { contour, mapGrid, shade } from '../../src/plot/fields.ts';
import { ringStamp } from '../../src/plot/markers.ts';
import type { Painter } from '../../src/plot/painter.ts';
import { plot } from '../../src/plot/plot.ts';
import type { Gesture, Pair } from '../../src/plot/types.ts';
import { drawPoints, pointLegend } from '../../src/points/draw.ts';
import { pointEditor, shownPoints } from '../../src/points/editor.ts';
import { describeErrors, drawMistakes, mistakeLegend } from '../../src/points/mistakes.ts';
import { probeHandle } from '../../src/points/probe.ts';
import { isSameSource, sourceOf } from '../../src/points/sources.ts';
import { drawLikeness } from './bump-pictures.ts';
import { nearestLandmark, placeOf } from './geometry.ts';
import { hingeOf } from './margin.ts';
import type { PointScene } from './separate-points.ts';
import { probePlace } from './settings.ts';
import { classNames, type LabView } from './view.ts';

type PointView = LabView<PointScene>;

function drawMargin(
  painter: Painter,
  { scene: { grid }, settings, highlight, pinned }: PointView,
): void {
  // The margin is left nearly bare, like a street between two towns.
  shade(painter, grid, { negative: 0, positive: 1, strength: () => 0.05 });
  const flipped = mapGrid(grid, (score) => -score);
  [flipped, grid].forEach((side, label) => {
    const edge =
      highlight === 'margin'
        ? ({ color: 'glow', width: 3 } as const)
        : { color: label, width: 1.25 };
    contour(painter, side, 1, edge, { color: label, alpha: 0.16 });
  });
  if (pinned?.scene.part === 'points' && isSameSource(pinned.settings, settings)) {
    contour(painter, pinned.scene.grid, 0, { dashed: true, width: 1.5 });
  }
  contour(painter, grid, 0, { width: 2.2 });
}

function drawViolations(painter: Painter, { points, scores }: PointScene): void {
  points.forEach((point, index) => {
    const radius = 14 * Math.sqrt(Math.min(6, hingeOf(point, scores[index])));
    if (radius < 1) return;
    painter.ring(point.x, point.y, radius, { color: 'glow', width: 1.5 });
    painter.fill({ color: 'glow', alpha: 0.2 });
  });
}

function drawLandmark(painter: Painter, view: PointView): void {
  const { scene, settings, latest, highlight } = view;
  const [x, y] = placeOf(scene, scene.picked);
  const color = highlight === 'bump' ? 'glow' : 'accent';
  if (settings.kernel === 'rbf') {
    const circle = Array.from({ length: 61 }, (_, index): Pair => [
      x + settings.sigma * scene.scale[0] * Math.cos((index * Math.PI) / 30),
      y + settings.sigma * scene.scale[1] * Math.sin((index * Math.PI) / 30),
    ]);
    painter.line(circle, { color, width: 1.25 });
    painter.text(...circle[38], 'σ', { color, align: 'center' });
  }
  painter.line([[x, y], probePlace(latest)], { color, width: 1.25 });
  painter.ring(x, y, 8, { color, width: 3 });
  painter.text(x, y, 'ℓ', { color, size: 16, dx: -19, dy: -6 });
}

/** Taking hold of a support vector also picks it. */
function withPicking({ scene, latest, set }: PointView, gesture: Gesture): Gesture {
  if (latest.tool !== 'move') return gesture;
  return {
    ...gesture,
    press(spot) {
      const nearest = nearestLandmark(scene, [spot.x, spot.y]);
      if (spot.pixelsTo(...placeOf(scene, nearest)) <= 14) set({ landmark: nearest.index });
      return gesture.press(spot);
    },
  };
}

export function planePlot(view: PointView): TemplateResult {
  const { scene, settings, latest, highlight, set } = view;
  const { tools, gesture } = pointEditor(view);
  const hasBumps = settings.kernel !== 'linear';
  return plot({
    ...sourceOf(settings).space,
    tools,
    gesture: withPicking(view, gesture),
    description: `The boundary and its margin rest on ${count(scene.landmarks.length, 'support vector')}. ${describeErrors(scene)}`,
    legend: [
      ...pointLegend(classNames(view)),
      { label: 'Support vector', color: 'ink', mark: 'ringed' },
      mistakeLegend,
    ],
    handles: [probeHandle(probePlace(latest), set)],
    draw(painter) {
      if (highlight === 'bump') drawLikeness(painter, view, 'glow');
      drawMargin(painter, view);
      if (highlight === 'hinge') drawViolations(painter, scene);
      const isLit = highlight === 'landmarks';
      const radius = painter.width < 400 ? 6 : 7.5;
      const ring = ringStamp(painter, radius, isLit ? 'glow' : 'ink', isLit ? 2.5 : 1.1);
      for (const landmark of scene.landmarks) painter.stamp(...placeOf(scene, landmark), ring);
      if (hasBumps) drawLandmark(painter, view);
      drawPoints(painter, shownPoints(view));
      drawMistakes(painter, scene);
      painter.text(...probePlace(latest), `f(x) = ${fixed(scene.probeScore)}`, {
        dy: -26,
        align: 'center',
        size: 13,
        color: highlight === 'score' ? 'glow' : 'ink',
      });
    },
  });
}
