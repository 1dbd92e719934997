import { html, nothing, type TemplateResult } from 'lit';
import { fixed, percent } from '../../src/format.ts';
import type { Painter } from '../../src/plot/painter.ts';
import { plot } from '../../src/plot/plot.ts';
import type { Color, Pair, Spot } from '../../src/plot/types.ts';
import type { Place } from './film-map.ts';
import { drawLabel, placeLabels } from './labels.ts';
import type { Film } from './movielens.ts';
import type { MapScene } from './run-films.ts';
import { filmName, nothingFound, searchBox, type ViewOf } from './widgets.ts';

/** A film is drawn as the first of these that it belongs to, or else as the last. */
const kinds = [
  { label: 'Family', genres: ['Children', 'Animation'] },
  { label: 'Action or sci-fi', genres: ['Action', 'Sci-Fi'] },
  { label: 'Drama or thriller', genres: ['Drama', 'Crime', 'Thriller', 'Horror'] },
  { label: 'Comedy and others', genres: [] },
];

function kindOf(film: Film): number {
  const kind = kinds.findIndex(({ genres }) => genres.some((name) => film.genres.includes(name)));
  return kind < 0 ? kinds.length - 1 : kind;
}

function shortName({ name }: Film): string {
  const short = name.replace(/^Star Wars: (?!A New Hope)/, '');
  return short.length > 26 ? `${short.slice(0, 22).trimEnd()}…` : short;
}

function paddedRange(values: number[]): Pair {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const margin = Math.max(0.06 * (high - low), 0.02);
  return [low - margin, high + margin];
}

function drawMap(painter: Painter, { landmarks, chosen, similar }: MapScene): void {
  const labelled = (color: Color) => (place: Place) => ({
    ...place,
    color,
    text: shortName(place.film),
  });
  // The chosen film's label keeps away from the lines to those like it.
  const prefersLeft = 2 * similar.filter(({ x }) => x > chosen.x).length > similar.length;
  const featured = [
    { ...labelled('accent')(chosen), prefersLeft },
    ...similar.map(labelled('ink')),
  ];
  const others = landmarks.filter(({ film }) => featured.every((each) => each.film.id !== film.id));
  const labels = placeLabels(painter, [...featured, ...others.map(labelled('muted'))], featured);

  for (const { x, y, film } of others)
    painter.marker(x, y, { group: kindOf(film), radius: 3, alpha: 0.35 });
  painter.lines(
    similar.map(({ x, y }): Pair[] => [
      [chosen.x, chosen.y],
      [x, y],
    ]),
    { color: 'accent', width: 1.2, alpha: 0.6 },
  );
  for (const { x, y, film } of [...labels, ...similar])
    painter.marker(x, y, { group: kindOf(film) });
  painter.marker(chosen.x, chosen.y, { group: kindOf(chosen.film), radius: 5, outline: 'ink' });
  for (const label of labels) drawLabel(painter, label);
}

export function filmMap({ scene, settings, set }: ViewOf<MapScene>): TemplateResult {
  const { landmarks, chosen, similar, shownShare } = scene;
  const places = [chosen, ...similar, ...landmarks];
  const nearest = (spot: Spot): Place =>
    places.reduce((a, b) => (spot.pixelsTo(b.x, b.y) < spot.pixelsTo(a.x, a.y) ? b : a));
  const isContent = settings.method === 'content';
  const source = isContent ? 'genres' : 'factors';
  const isCollapsed = landmarks.every(({ x }) => Math.abs(x) < 0.005);
  return plot({
    description: `${landmarks.length} well-known films, placed by their ${source}. Most like ${chosen.film.name} are ${similar.map(({ film }) => film.name).join(', ')}.`,
    aspect: 1.3,
    x: { label: `First axis of the ${source}`, domain: paddedRange(places.map(({ x }) => x)) },
    y: { label: 'Second axis', domain: paddedRange(places.map(({ y }) => y)) },
    legend: kinds.map(({ label }, kind) => ({ label, color: kind })),
    note: isCollapsed
      ? 'The penalty has shrunk every factor to zero. Lower λ to spread the films out.'
      : `Press a film to see those like it. Two axes (PCA) show ${percent(shownShare, 0)} of the variance in the ${source}. ${isContent ? 'Films with the same genres share one place.' : 'The model was never told a genre.'}`,
    gesture: {
      action: 'choose the nearest film',
      cursor: () => 'pointer',
      press: (spot) => set({ film: nearest(spot).film.id, query: '' }),
    },
    draw: (painter) => drawMap(painter, scene),
  });
}

/** The films most like the one chosen, or during a search, the films found. */
export function similarFilms(view: ViewOf<MapScene>): TemplateResult {
  const { scene, settings, set } = view;
  const isSearching = settings.query.trim() !== '';
  const rows = isSearching
    ? scene.found.map((film) => ({ film, score: '' }))
    : scene.similar.map(({ film, score }) => ({ film, score: fixed(score) }));
  return html`<div class="similar">
    ${searchBox('Find a film on the map', view)}
    <header>
      <h2 aria-live="polite">${isSearching ? 'Films found' : `Like ${scene.chosen.film.name}`}</h2>
      <span class="note">${isSearching ? '' : 'similarity'}</span>
    </header>
    <ul>
      ${rows.map(
        ({ film, score }) =>
          html`<li>
            <button class="quiet" @click=${() => set({ film: film.id, query: '' })}>
              ${filmName(film)}<span class="note">${score}</span>
            </button>
          </li>`,
      )}
      ${rows.length === 0 ? html`<li class="empty">${nothingFound}</li>` : nothing}
    </ul>
  </div>`;
}
