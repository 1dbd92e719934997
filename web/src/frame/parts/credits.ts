import { html, nothing } from 'lit';
import manifest from '../../../../data/manifest.json';
import type { Content } from '../lab.ts';
import type { Session } from '../session.ts';

/** The terms of the data in use, as lines to go with any copy of it. */
export function creditLines({ lab, values }: Session): string[] {
  return lab.datasets(values).flatMap((name) => {
    const { title, credit, terms } = manifest[name];
    return [`Data: ${title}. Credit: ${credit}.`, `Terms: ${terms}`];
  });
}

export function credits({ lab, values }: Session): Content {
  const datasets = lab.datasets(values).map((name) => manifest[name]);
  if (datasets.length === 0) return nothing;
  return html`<div class="credits">
    <h2>The data</h2>
    ${datasets.map(
      ({ title, contents, source, credit, terms }) =>
        html`<p class="note">
          <strong>${title}.</strong> ${contents} Credit: ${credit}. Source: ${source}. Terms:
          ${terms}
        </p>`,
    )}
  </div>`;
}
