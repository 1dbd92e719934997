import type { TemplateResult } from 'lit';
import { significant } from '../../src/format.ts';
import type { Painter } from '../../src/plot/painter.ts';
import { plot } from '../../src/plot/plot.ts';
import type { Pair, Spot } from '../../src/plot/types.ts';
import type { LineScene } from './compute.ts';
import { handColor, startFrom, type LineView } from './line-plot.ts';
import { lineOf, thetaOf } from './scaling.ts';
import { startOf } from './settings.ts';

/** Both axes have one scale, so the path is seen to cross each contour at right angles. */
const aspect = 1.25;
const halfHeight = 3;

/** How far each contour is above the lowest J. */
const rises = [0.02, 0.08, 0.25, 0.6, 1.2, 2.5, 5, 10, 20, 40];

const pairOf = ([first, second]: readonly number[]): Pair => [first, second];

/** The ellipse on which ½ dᵀHd = rise, made from a circle by the Cholesky factor of H. */
function contourAt({ hessian: [[a, b], [, c]], exactTheta }: LineScene, rise: number): Pair[] {
  const radius = Math.sqrt(2 * rise);
  const depth = Math.sqrt(Math.max(c - (b * b) / a, 1e-9));
  return Array.from({ length: 120 }, (_, index) => {
    const angle = (2 * Math.PI * index) / 120;
    const up = (radius * Math.sin(angle)) / depth;
    const across = (radius * Math.cos(angle)) / Math.sqrt(a) - (b / a) * up;
    return [exactTheta[0] + across, exactTheta[1] + up];
  });
}

function drawDescent(painter: Painter, view: LineView): void {
  const { scene, settings, latest, pinned, highlight, isAtEnd } = view;
  for (const rise of rises) {
    painter.polygon(
      contourAt(scene, rise),
      { color: 'accent', alpha: 0.03 },
      { color: 'accent', width: 1, alpha: 0.25 },
    );
  }
  if (latest.showExact) painter.ring(...pairOf(scene.exactTheta), 8, { color: 'good', width: 2.5 });
  if (pinned?.scene.part === 'line') {
    const { path, scalings } = pinned.scene;
    painter.line(
      path.map((theta) => thetaOf(lineOf(theta, scalings[0]), scene.scalings[0])),
      { dashed: true, width: 1.5 },
    );
  }
  const path = scene.path.map(pairOf);
  // A diverging path crosses the plot so often that it would hide the contours.
  const isRunaway = scene.cost > 10 * view.course.history['cost'][0];
  painter.line(path, { color: 'accent', width: isRunaway ? 1 : 1.5, alpha: isRunaway ? 0.4 : 1 });
  for (const [x, y] of path.slice(0, 40)) painter.ring(x, y, 1, { color: 'accent' });
  const here = pairOf(scene.theta);
  const next = pairOf(here.map((value, j) => value - settings.learningRate * scene.gradient[j]));
  if (highlight === 'step') {
    painter.arrow(here, next, { color: 'glow', width: 2.5 });
    painter.ring(...next, 12, { color: 'glow' });
  } else if (!isAtEnd) {
    painter.line([here, next], { width: 1.5, alpha: 0.5 });
  }
  painter.marker(...here, { color: highlight === 'line' ? 'glow' : 'accent', radius: 4.5 });
}

/** J over every possible line. Pressing it chooses the start. */
export function costPlot(view: LineView): TemplateResult {
  const { scene, settings, latest } = view;
  const [scaling] = scene.scalings;
  // Whole numbers keep the axes still while a point is dragged.
  const around = (value: number, half: number): Pair => [
    Math.round(value) - half,
    Math.round(value) + half,
  ];
  const startAt = ({ x, y }: Pick<Spot, 'x' | 'y'>): void =>
    startFrom(view, lineOf([x, y], scaling));
  const [x, y] = thetaOf(startOf(latest), scaling);
  const place = (theta: number[]): string => theta.map((value) => significant(value)).join(', ');
  return plot({
    title: 'The cost J of every line',
    description: `Contours of the cost, which is lowest at θ = ${place(scene.exactTheta)}. The descent is now at ${place(scene.theta)}.`,
    aspect,
    x: {
      label: settings.scaleX ? 'θ₀, the height at the mean x' : 'θ₀, the intercept',
      domain: around(scene.exactTheta[0], aspect * halfHeight),
    },
    y: { label: 'θ₁, the slope', domain: around(scene.exactTheta[1], halfHeight) },
    note: 'Click anywhere to start from that line.',
    handles: [
      { label: 'The start', x, y, color: handColor, move: (a, b) => startAt({ x: a, y: b }) },
    ],
    gesture: {
      action: 'start from there',
      press(spot) {
        startAt(spot);
        return startAt;
      },
    },
    draw: (painter) => drawDescent(painter, view),
  });
}
