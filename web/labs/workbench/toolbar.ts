import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { count, whole } from '../../src/format.ts';
import type { Content } from '../../src/frame/lab.ts';
import { clipped } from '../../src/own/table/preview.ts';
import type { LabView, Scene } from './scene.ts';
import { noTarget } from './settings.ts';

/** Uses or sets aside the columns at these places. */
export function useColumns(
  { scene, latest, set }: LabView,
  places: number[],
  isUsed: boolean,
): void {
  const flipped = new Set(latest.flipped);
  for (const place of places) {
    if (isUsed === (scene.columns[place].flaw === undefined)) flipped.delete(place);
    else flipped.add(place);
  }
  set({ flipped: [...flipped].sort((a, b) => a - b) });
}

export function leaksIn({ columns }: Scene): number[] {
  return [...columns.keys()].filter((j) => columns[j].isUsed && columns[j].givesTargetAway);
}

function outline({ rows, rowsUsed, isSampled, columns, target, work }: Scene): string {
  const used = columns.filter(({ isUsed }) => isUsed).length;
  const aside = columns.length - used - Number(target !== noTarget);
  const isCompared = work.kind === 'comparison';
  const task = isCompared && (work.measure === 'R²' ? 'Regression' : 'Classification');
  return [
    task,
    isSampled
      ? `a sample of ${whole(rowsUsed)} of ${count(rows, 'row')}`
      : count(rowsUsed || rows, 'row'),
    count(used, 'column') + (aside > 0 ? `, ${whole(aside)} set aside` : ''),
  ]
    .filter(Boolean)
    .join(' · ');
}

function leakAlert(view: LabView): Content {
  const leaks = leaksIn(view.scene);
  if (leaks.length === 0) return nothing;
  const name = clipped(view.scene.columns[leaks[0]].name, 30);
  const [others, it] =
    leaks.length > 1 ? [` and ${leaks.length - 1} more give`, 'them'] : [' gives', 'it'];
  return html`<div class="notice problem leak" role="status">
    <p>
      <strong>“${name}”${others} the target away.</strong> Will you have ${it} when you predict?
    </p>
    <button @click=${() => useColumns(view, leaks, false)}>Set ${it} aside</button>
  </div>`;
}

export function tableName({ scene }: { scene: Scene }): string {
  return scene.target === noTarget ? 'clusters' : 'predictions';
}

/** The one thing to pick, what follows from it, and the predictions. */
export function toolbar(view: LabView): Content {
  const { scene, latest, settings, set, save } = view;
  const target = latest.target === settings.target ? scene.target : latest.target;
  const option = (place: number, label: string): Content =>
    html`<option value=${place} .selected=${live(place === target)}>${label}</option>`;
  const onChange = (event: Event): void =>
    set({ target: Number((event.target as HTMLSelectElement).value) });
  return html`<div class="toolbar">
      <label>
        Target
        <select aria-label="Target" ?disabled=${view.isLocked?.('target')} @change=${onChange}>
          ${scene.columns.map(({ name, task }, place) =>
            task !== null || place === target ? option(place, clipped(name)) : nothing,
          )}
          ${option(noTarget, 'None: find clusters')}
        </select>
      </label>
      <button
        ?disabled=${scene.work.kind === 'stuck'}
        @click=${(event: Event) => save('csv', event.target as Element)}
      >
        Download
        <span class="wide-only">${tableName(view)}</span>
      </button>
      <p class="note">${outline(scene)}</p>
    </div>
    ${leakAlert(view)}`;
}
