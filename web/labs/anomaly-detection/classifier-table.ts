import { html, type TemplateResult } from 'lit';
import { groups, kindNames, type AnomalyView } from './marks.ts';
import type { Kind } from './rows.ts';

/** The detector beside a supervised classifier, on the test payments. */
export function classifierTable({ scene, studies: { classifier } }: AnomalyView): TemplateResult {
  const line = (kind: Kind): TemplateResult => {
    const rows = scene.rows.filter((row) => row.role === 'test' && row.kind === kind);
    return html`<tr>
      <th scope="row">${kindNames.payments[groups[kind]]} (${rows.length})</th>
      <td>${rows.filter(({ logP }) => logP < scene.logEpsilon).length}</td>
      <td>${classifier?.[kind] ?? '…'}</td>
    </tr>`;
  };
  return html`<figure>
    <figcaption>Test payments flagged</figcaption>
    <table>
      <thead>
        <tr>
          <th scope="col">Kind</th>
          <th scope="col">Detector</th>
          <th scope="col">Classifier</th>
        </tr>
      </thead>
      <tbody>
        ${(['anomaly', 'novel', 'normal'] as const).map(line)}
      </tbody>
    </table>
    <p class="note">
      The classifier is a random forest, taught with the same features and the validation fraud.
    </p>
  </figure>`;
}
