import { html, nothing, type TemplateResult } from 'lit';
import { fixed, percent } from '../../src/format.ts';
import { cssVars } from '../../src/frame/parts/css-vars.ts';
import { sumOf } from '../../src/numbers.ts';
import { swatch } from '../../src/plot/legend.ts';
import { plot } from '../../src/plot/plot.ts';
import type { Axis, Pair } from '../../src/plot/types.ts';
import type { Curve } from './rankings.ts';
import { classNames, outcomes, thresholdHandle, type LabView } from './view.ts';

const curves = {
  roc: { title: 'ROC', x: 'False positive rate', y: 'Recall' },
  precisionRecall: { title: 'Precision and recall', x: 'Recall', y: 'Precision' },
};

const shareAxis = (label: string): Axis => ({ label, domain: [-0.04, 1.04], ticks: [0, 0.5, 1] });
const cornersOf = ({ x, y }: Curve): Pair[] => x.map((across, index) => [across, y[index]]);

function placeOn({ x, y, thresholds }: Curve, threshold: number): Pair {
  const index = Math.max(
    0,
    thresholds.findLastIndex((each) => each >= threshold),
  );
  return [x[index], y[index]];
}

/** The handle rides on the training curve, so that the held-out one stays an honest check. */
export function curvePlot(view: LabView, kind: keyof typeof curves): TemplateResult {
  const { scene, latest, pinned } = view;
  const names = curves[kind];
  const [train, test] = [scene.train.ranking![kind], scene.test.ranking?.[kind]];
  const before = pinned?.scene.train.ranking?.[kind];
  const [x, y] = placeOn(train, latest.threshold);
  return plot({
    title: names.title,
    description: `On the training points, ${names.x.toLowerCase()} is ${percent(x)} and ${names.y.toLowerCase()} is ${percent(y)}. The area under the curve is ${fixed(train.area, 3)}.`,
    aspect: 1,
    x: shareAxis(names.x),
    // With room above 1, so that the handle stays clear of the title.
    y: { ...shareAxis(names.y), domain: [-0.04, 1.12] },
    handles: [thresholdHandle(view, (threshold) => placeOn(train, threshold))],
    draw(painter) {
      if (before) painter.line(cornersOf(before), { color: 'train', dashed: true, width: 1.25 });
      if (test) {
        painter.line(cornersOf(test), { color: 'test', width: 1.5 });
        painter.marker(...placeOn(test, latest.threshold), { color: 'test', hollow: true });
      }
      painter.line(cornersOf(train), { color: 'train' });
      const [edge, align] = kind === 'roc' ? ([1, 'right'] as const) : ([0, 'left'] as const);
      const lines = [
        [`Area ${fixed(train.area, 3)}`, 'train'],
        [`Held out ${fixed(test?.area ?? NaN, 3)}`, 'test'],
      ] as const;
      lines.forEach(([text, color], line) =>
        painter.text(edge, 0, text, { color, align, size: 11, dy: 14 * line - 20 }),
      );
    },
  });
}

export function confusionTable(view: LabView): TemplateResult {
  const { scene, settings, highlight } = view;
  const names = classNames(view);
  const heading = (label: number): TemplateResult =>
    html`${swatch({ color: label })}${names[label]}`;
  const cell = (count: number, truth: number, said: number, row: number[]): TemplateResult => {
    const outcome =
      settings.part === 'threshold' &&
      Object.keys(outcomes).find((name) => String(outcomes[name]) === String([truth, said]));
    const share = count / Math.max(1, sumOf(row));
    return html`<td
      class="${truth === said ? 'right-call' : 'wrong-call'} ${outcome === highlight ? 'lit' : ''}"
      ${cssVars({ '--share': Math.sqrt(share) })}
    >
      ${outcome ? html`<small>${outcome}</small>` : nothing} <b>${count}</b>
      ${scene.test.count > 0 ? html`<small>(${scene.test.confusion[truth][said]})</small>` : nothing}
    </td>`;
  };
  return html`<table class="confusion">
    <caption>
      Confusion matrix
      <span class="note">training (held out)</span>
    </caption>
    <tr>
      <td></td>
      <th scope="colgroup" colspan=${names.length}>Predicted</th>
    </tr>
    <tr>
      <th scope="col">Truly</th>
      ${names.map((_, said) => html`<th scope="col">${heading(said)}</th>`)}
    </tr>
    ${scene.train.confusion.map(
      (row, truth) =>
        html`<tr>
          <th scope="row">${heading(truth)}</th>
          ${row.map((count, said) => cell(count, truth, said, row))}
        </tr>`,
    )}
  </table>`;
}
