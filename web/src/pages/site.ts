import { html, nothing, render, type TemplateResult } from 'lit';
import logo from '../../logo.svg';
import { entries, findEntry } from '../catalogue.ts';
import type { OccamLab } from '../element/occam-lab.ts';
import { home } from './home.ts';
import { followRoute, labElement, type Route } from './route.ts';

function labPage(route: Route): TemplateResult {
  // The home page has no need of the frame, so it is fetched with the first lab.
  void import('../element.ts');
  const index = entries.findIndex(({ id }) => id === route.lab);
  const [previous, next] = [entries[index - 1], entries[index + 1]];
  const element = labElement(route);
  element.setAttribute('loading', 'eager');
  element.setAttribute('free-play', '');
  return html`${element}
    <nav class="onward" aria-label="Course">
      <span>${previous ? html`<a href="#/${previous.id}">← ${previous.title}</a>` : nothing}</span>
      <span>${next ? html`<a href="#/${next.id}">${next.title} →</a>` : nothing}</span>
    </nav>`;
}

/** By then a lab has fetched what it draws last, such as its formulas' font. */
const restMilliseconds = 300;
let resting: ReturnType<typeof setTimeout> | undefined;

addEventListener('occam-status', ({ target, detail }) => {
  clearTimeout(resting);
  if (detail.status !== 'ready') return;
  resting = setTimeout(() => {
    // Nothing is lost now if it fails, and the next change tries again.
    import('../offline/keep-used.ts')
      .then(({ keepUsedBy }) => keepUsedBy(target as OccamLab))
      .catch(() => {});
  }, restMilliseconds);
});

followRoute((route) => {
  const title = findEntry(route.lab)?.title;
  document.title = title ? `${title} · Occam` : 'Occam: machine learning you can touch';
  render(
    html`<div class="top">
        <nav class="bar" aria-label="Site">
          <a class="brand" href="#/"><img src=${logo} alt="" width="22" height="22" />Occam</a>
          ${route.lab ? html`<a href="#/">All labs</a>` : nothing}
        </nav>
      </div>
      <main>${route.lab ? labPage(route) : home()}</main>`,
    document.body,
  );
  scrollTo(0, 0);
});

// A file dropped just beside a lab would take the page's place, and the work with it.
for (const type of ['dragover', 'drop'] as const) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
}
