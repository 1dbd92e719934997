import { html, nothing } from 'lit';
import manifest from '../../../../data/manifest.json';
import type { Content } from '../../frame/lab.ts';
import { notesOn, ownsInUse } from '../../own/own.ts';
import type { Session } from '../../session/session.ts';

/** The terms of the data in use, as lines to go with any copy of it. Own data has notes. */
export function creditLines({ lab, values }: Session): string[] {
  const licences = lab.datasets(values).flatMap((name) => {
    const { title, credit, terms } = manifest[name];
    return [`Data: ${title}. Credit: ${credit}.`, `Terms: ${terms}`];
  });
  // The first line is fixed, since Python takes a file's encoding from a comment on its second line.
  const notes = ownsInUse(lab.settings, values).flatMap(({ own, offer }) => [
    'Data: your own.',
    `${own.name}: ${own.summary}.`,
    ...notesOn(own, offer),
  ]);
  return [...licences, ...notes];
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
