import { html, type TemplateResult } from 'lit';
import { fixed, plain, significant } from '../../src/format.ts';
import { domainOf } from '../../src/plot/axes.ts';
import { plot } from '../../src/plot/plot.ts';
import type { Spot } from '../../src/plot/types.ts';
import { colors, type AxisView } from './axis-pictures.ts';
import type { AxisScene, Line } from './fit-axis.ts';

export function errorCurve({ scene, settings, latest, pinned, set }: AxisView): TemplateResult {
  const { errors, axis, component, regression } = scene;
  const before = pinned?.scene.part === 'axis' ? pinned.scene.errors : [];
  const turn = ({ x }: Spot): void => set({ angle: Math.round(x), lines: 'hand' });
  const isByHand = settings.lines === 'hand';
  return plot({
    title: 'The error at every angle',
    description: `The training error is least, ${significant(component.error)}, at ${fixed(component.angle, 0)}°, and greatest at right angles to that.`,
    aspect: 1.6,
    x: {
      label: 'Angle of the axis',
      domain: [-180, 180],
      ticks: [-180, -90, 0, 90, 180],
      format: (angle) => `${plain(angle)}°`,
    },
    y: {
      label: 'Training error',
      domain: domainOf(
        [0],
        [...errors, ...before].map(([, error]) => 1.1 * error),
      ),
    },
    note: 'Half a turn gives the same line. Drag along the curve to turn your axis.',
    gesture: {
      action: 'turn your axis to that angle',
      cursor: () => 'col-resize',
      press(spot) {
        turn(spot);
        return turn;
      },
    },
    draw(painter) {
      painter.line(before, { color: 'train', dashed: true, width: 1.5 });
      painter.line(errors, { color: 'train' });
      if (latest.showsComponents || !isByHand) {
        painter.vertical(component.angle, { color: colors.component, width: 1.5 });
        painter.text(component.angle, painter.y.domain()[1], 'u₁', {
          color: colors.component,
          dx: 4,
          dy: 10,
        });
      }
      if (isByHand) painter.marker(axis.angle, axis.error, { color: colors.hand, radius: 5.5 });
      else
        painter.marker(regression.angle, regression.error, { group: colors.regression, radius: 5 });
    },
  });
}

/** Each line is the better one by its own measure. */
export function lineTable({ component, regression }: AxisScene): TemplateResult {
  const row = (name: string, { error, verticalError }: Line): TemplateResult =>
    html`<tr>
      <th scope="row">${name}</th>
      <td>${significant(error)}</td>
      <td>${significant(verticalError)}</td>
    </tr>`;
  return html`<figure>
    <figcaption>Each wins by its own measure</figcaption>
    <table>
      <thead>
        <tr>
          <th scope="col">Error</th>
          <th scope="col">At right angles</th>
          <th scope="col">Vertical</th>
        </tr>
      </thead>
      <tbody>
        ${row('PCA', component)} ${row('Regression', regression)}
      </tbody>
    </table>
  </figure>`;
}
