import { html, nothing, type TemplateResult } from 'lit';
import { count, percent, whole } from '../../src/format.ts';
import { cssVars } from '../../src/frame/parts/css-vars.ts';
import { contour, mapGrid } from '../../src/plot/fields.ts';
import { swatch } from '../../src/plot/legend.ts';
import type { Painter } from '../../src/plot/painter.ts';
import { cssColor } from '../../src/plot/palette.ts';
import { plot } from '../../src/plot/plot.ts';
import { drawPoints } from '../../src/points/draw.ts';
import { pointEditor, shownPoints } from '../../src/points/editor.ts';
import { describeErrors } from '../../src/points/mistakes.ts';
import { plane } from '../../src/points/sources.ts';
import type { Standing } from './compute.ts';
import { spaceOf } from './own-rows.ts';
import type { RaceView } from './race-plot.ts';
import { runners } from './runners.ts';
import { standingOf } from './standings.ts';

function drawRegions(painter: Painter, { grid }: Standing, alpha: number): void {
  if (!grid) return;
  const flipped = mapGrid(grid, (value) => -value);
  contour(painter, flipped, -1e-9, undefined, { color: 0, alpha });
  contour(painter, grid, 1e-9, undefined, { color: 1, alpha });
}

function drawBoundary(painter: Painter, { grid }: Standing, width: number, dashed = false): void {
  if (grid) contour(painter, grid, 1e-9, { width, dashed });
}

function describe(standing: Standing): string {
  const { title } = runners[standing.name];
  return standing.grid
    ? `${title}, trained on ${count(standing.examples, 'example')}. ${describeErrors(standing)}`
    : `${title} cannot yet afford an example of each class.`;
}

function drawTile(
  painter: Painter,
  standing: Standing,
  { scene, highlight, latest }: RaceView,
): void {
  const { context } = painter;
  const isLit = highlight === 'examples' && standing.name === latest.follow;
  const examples = scene.examples.slice(0, standing.examples);
  drawRegions(painter, standing, 0.2);
  if (examples.length <= 60) {
    drawPoints(painter, examples, () => ({ radius: 2.2, ...(isLit && { color: 'glow' }) }));
  } else {
    // A crowd is drawn as dust, which is quicker and leaves the boundary in view.
    context.globalAlpha = 0.8;
    for (const { x, y, label } of examples) {
      context.fillStyle = painter.palette.css(isLit ? 'glow' : label);
      context.fillRect(painter.x(x) - 0.8, painter.y(y) - 0.8, 1.6, 1.6);
    }
  }
  drawBoundary(painter, standing, 1.25);
  if (!standing.grid) painter.text(0, 0, 'Saving up', { color: 'muted', align: 'center' });
}

/** Each runner's boundary, over the examples that it got through. Pressing one follows it. */
export function tiles(view: RaceView): TemplateResult {
  const { scene, latest, set } = view;
  const tile = (standing: Standing): TemplateResult => {
    const { name, testError, examples } = standing;
    const { short, color } = runners[name];
    return html`<div class="tile" ${cssVars({ '--runner': cssColor(color) })}>
      <button
        class="quiet"
        aria-pressed=${name === latest.follow}
        @click=${() => set({ follow: name })}
      >
        ${swatch({ color })}${short}
      </button>
      ${plot({
        ...plane,
        bare: true,
        description: describe(standing),
        draw: (painter) => drawTile(painter, standing, view),
      })}
      <p><b>${percent(testError)}</b> <span>m=${whole(examples)}</span></p>
    </div>`;
  };
  return html`<div class="tiles">${scene.standings.map(tile)}</div>`;
}

export function closeUp({ scene, settings, pinned, highlight }: RaceView): TemplateResult {
  const standing = standingOf(scene, settings.follow);
  const examples = scene.examples.slice(0, standing.examples);
  const share = examples.length < standing.examples ? `The first ${examples.length} of its` : 'Its';
  const slice =
    scene.featureCount > 2
      ? ` Two of the ${scene.featureCount} features are shown, and the boundary holds the others at their means.`
      : '';
  return plot({
    ...spaceOf(settings),
    legend:
      settings.ownTable?.about.fields.label[0].classes.map((label, color) => ({ label, color })) ??
      [],
    title: [runners[standing.name].title, standing.choice].filter(Boolean).join(', '),
    description: describe(standing),
    note: `${share} ${count(standing.examples, settings.ownTable ? 'example' : 'simulated example')}.${slice}`,
    draw(painter) {
      drawRegions(painter, standing, 0.12);
      drawPoints(painter, examples, () => ({
        radius: examples.length > 150 ? 2.2 : 3.5,
        ...(highlight === 'examples' && { color: 'glow' }),
      }));
      if (pinned)
        drawBoundary(painter, standingOf(pinned.scene, pinned.settings.follow), 1.5, true);
      drawBoundary(painter, standing, 2);
    },
  });
}

export function worldPlot(view: RaceView): TemplateResult {
  const { scene, settings } = view;
  const standing = standingOf(scene, settings.follow);
  const points = shownPoints(view);
  return plot({
    ...plane,
    ...pointEditor(view),
    description: `The ${count(points.length, 'point')} that the examples are drawn around. ${describe(standing)}`,
    legend: [
      { label: 'A', color: 0 },
      { label: 'B', color: 1 },
      { label: 'Faint: examples drawn', color: 'rule' },
      { label: runners[standing.name].short, color: 'ink', mark: 'line' },
    ],
    draw(painter) {
      drawRegions(painter, standing, 0.07);
      drawPoints(painter, scene.examples, () => ({ radius: 2.2, alpha: 0.35 }));
      drawBoundary(painter, standing, 1.5);
      drawPoints(painter, points, () => ({ hollow: false }));
    },
  });
}

/** How far through the pool each runner got, and its two errors. */
export function scoreboard({ scene, settings, highlight }: RaceView): TemplateResult {
  const row = ({ name, examples, trainError, testError }: Standing): TemplateResult => {
    const { short, color } = runners[name];
    const isLit = highlight === 'examples' && name === settings.follow;
    const bar = {
      '--share': examples / scene.poolSize,
      '--runner': cssColor(isLit ? 'glow' : color),
    };
    return html`<tr aria-current=${name === settings.follow ? 'true' : nothing}>
      <th scope="row">${short}</th>
      <td class="got-through" ${cssVars(bar)}>${whole(examples)}</td>
      <td>${percent(trainError)}</td>
      <td>${percent(testError)}</td>
    </tr>`;
  };
  return html`<table class="scoreboard" aria-label="Examples afforded, and errors">
    <tr>
      <th scope="col">Runner</th>
      <th scope="col">Examples</th>
      <th scope="col">Training</th>
      <th scope="col">Held out</th>
    </tr>
    ${scene.standings.map(row)}
  </table>`;
}
