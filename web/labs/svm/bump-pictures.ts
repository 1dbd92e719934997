import { html, type TemplateResult } from 'lit';
import { count, significant } from '../../src/format.ts';
import { iconButton } from '../../src/frame/parts/icons.ts';
import { shade } from '../../src/plot/fields.ts';
import type { Painter } from '../../src/plot/painter.ts';
import { plot } from '../../src/plot/plot.ts';
import type { Color, Pair } from '../../src/plot/types.ts';
import { sourceOf } from '../../src/points/sources.ts';
import { nearestLandmark, placeOf } from './geometry.ts';
import type { PointScene } from './separate-points.ts';
import type { LabView } from './view.ts';

type PointView = LabView<PointScene>;

/** Shades the plot by its likeness to the picked landmark. */
export function drawLikeness(painter: Painter, view: PointView, color: Color): void {
  const { likeness } = view.scene.picked;
  const peak = Array.from(likeness.values).reduce(
    (most, value) => Math.max(most, Math.abs(value)),
    1e-9,
  );
  const strength = (value: number): number => (0.65 * Math.abs(value)) / peak;
  shade(painter, likeness, { positive: color, negative: 'muted', strength });
}

export function likenessPlot(view: PointView): TemplateResult {
  const { scene, settings, set } = view;
  const { picked } = scene;
  const [x, y] = placeOf(scene, picked);
  return plot({
    ...sourceOf(settings).space,
    title: 'One landmark’s kernel, from above',
    description: `The likeness of each place to the landmark at ${significant(x)}, ${significant(y)}.`,
    note: 'The stronger the colour, the larger K(x, ℓ). Only the support vectors are drawn, the heavier ones larger. Click one to pick it.',
    gesture: {
      action: 'pick the nearest landmark',
      cursor: () => 'pointer',
      press: (spot) => set({ landmark: nearestLandmark(scene, [spot.x, spot.y]).index }),
    },
    draw(painter) {
      drawLikeness(painter, view, 'accent');
      for (const landmark of scene.landmarks) {
        const radius = 2.5 + 3 * Math.sqrt(Math.abs(landmark.weight / scene.landmarks[0].weight));
        painter.marker(...placeOf(scene, landmark), { group: Number(landmark.weight > 0), radius });
      }
      painter.ring(x, y, 10, { width: 2.5 });
    },
  });
}

function stepper({ scene: { landmarks, picked }, set }: PointView): TemplateResult {
  const place = landmarks.findIndex(({ index }) => index === picked.index);
  const pick = (shift: number) => () =>
    set({ landmark: landmarks.at((place + shift) % landmarks.length)!.index });
  return html`<div class="stepper">
    <span class="note">Landmark ℓ: ${place + 1} of ${landmarks.length}</span>
    ${iconButton('back', 'Previous landmark', pick(-1))}
    ${iconButton('forward', 'Next landmark', pick(1))}
  </div>`;
}

export function slicePlot(view: PointView): TemplateResult {
  const { scene, settings, highlight } = view;
  const { picked } = scene;
  const { along, distance, bumps, own, sum } = picked.slice;
  const domain: Pair = [along[0], along.at(-1)!];
  const curveOf = (heights: number[]): Pair[] => heights.map((height, i) => [along[i], height]);
  const reach = 1.1 * Math.max(1, ...[...own, ...sum].map(Math.abs));
  const noun = settings.kernel === 'rbf' ? 'bump' : 'curve';
  return plot({
    title: `The ${noun}s add up to f`,
    description: `Along the line from the picked landmark to x, ${count(scene.landmarks.length, noun)} add up to f. The picked one has the weight ${significant(picked.weight)}.`,
    aspect: 1.9,
    tools: stepper(view),
    x: { label: 'Distance from ℓ, towards x', domain },
    y: { label: 'Score', domain: [-reach, reach] },
    draw(painter) {
      painter.rect([domain[0], -1], [domain[1], 1], { color: 'muted', alpha: 0.08 });
      bumps.forEach((bump, index) => {
        const { weight } = scene.landmarks[index];
        const color = highlight === 'landmarks' ? 'glow' : Number(weight > 0);
        painter.line(curveOf(bump), { color, width: 1, alpha: 0.4 });
      });
      const color = highlight === 'bump' ? 'glow' : 'accent';
      painter.polygon([[domain[0], 0], ...curveOf(own), [domain[1], 0]], { color, alpha: 0.15 });
      painter.line(curveOf(own), { color });
      painter.line(curveOf(sum), { width: 2.5 });
      painter.text(0, own[along.findIndex((t) => t >= 0)], 'ℓ', {
        color,
        size: 15,
        align: 'center',
      });
      painter.marker(distance, scene.probeScore, { color: highlight === 'score' ? 'glow' : 'ink' });
      painter.text(distance, scene.probeScore, 'f(x)', { dx: 6, dy: -11 });
    },
  });
}
