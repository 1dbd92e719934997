import { html, nothing, render, type TemplateResult } from 'lit';
import logo from '../../logo.svg';
import { entries, findEntry } from '../catalogue.ts';
import { home } from './home.ts';
import { followRoute, labElement, type Route } from './route.ts';

function labPage(route: Route): TemplateResult {
  // The home page has no need of the frame, so it is fetched with the first lab.
  void import('../element.ts');
  const index = entries.findIndex(({ id }) => id === route.lab);
  const [previous, next] = [entries[index - 1], entries[index + 1]];
  return html`${labElement(route)}
    <nav class="onward" aria-label="Course">
      <span>${previous ? html`<a href="#/${previous.id}">← ${previous.title}</a>` : nothing}</span>
      <span>${next ? html`<a href="#/${next.id}">${next.title} →</a>` : nothing}</span>
    </nav>`;
}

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
