import { html, nothing, type TemplateResult } from 'lit';
import { Locks } from '../../embed/locks.ts';
import { segmented } from '../../frame/parts/controls.ts';
import { isSame, type Setting } from '../../frame/settings.ts';
import type { Draft, Freedom } from './draft.ts';
import { checkbox, section } from './fields.ts';

const freedoms: Record<Freedom, string> = { free: 'Free', locked: 'Lock', hidden: 'Hide' };

/** Settings that have no control, and that a learner changes in the pictures. */
function handwork(draft: Draft): [string, string[]][] {
  const names = Object.entries(draft.lab.settings)
    .filter(
      ([, { label, affects = 'training' }]) => !label && ['training', 'live'].includes(affects),
    )
    .map(([name]) => name);
  const isPoints = (name: string): boolean => name.startsWith('drawn');
  const groups: [string, string[]][] = [
    ['Students can edit the points', names.filter(isPoints)],
    ['Students can make other edits in the pictures', names.filter((name) => !isPoints(name))],
  ];
  return groups.filter(([, members]) => members.length > 0);
}

export function controls(draft: Draft): TemplateResult {
  const { embed, lab } = draft;
  const locks = new Locks(embed, lab.settings);
  const all = Object.entries(lab.settings).filter(([, { label, control }]) => label && control);
  const isAtStart = ([, { when }]: [string, Setting]): boolean =>
    when?.(embed.start.values) ?? true;
  const row = ([name, { label, symbol }]: [string, Setting]): TemplateResult => {
    const chosen = draft.freedomOf(name);
    const isBound = chosen === 'free' && locks.has(name);
    return html`<div class="choice" data-freedom=${name}>
      <span
        >${label}
        <var>${symbol}</var>
        ${isBound ? html`<small class="note">It follows another lock.</small>` : nothing}</span
      >
      ${segmented(label!, freedoms, isBound ? 'locked' : chosen, (freedom) => draft.setFreedom([name], freedom))}
    </div>`;
  };
  const names = all.map(([name]) => name);
  const later = all.filter((each) => !isAtStart(each));
  const fixed = names.filter((name) => locks.has(name)).length;
  // Freeing everything must not bring back data that the teacher has chosen to do without.
  const guards = Object.entries(lab.unrestricted?.settings ?? {})
    .filter(
      ([name, value]) =>
        isSame(lab.settings[name], value, embed.start.values[name]) && locks.has(name),
    )
    .map(([name]) => name);
  const setAll = (freedom: Freedom): void =>
    draft.setFreedom(
      names.filter((name) => !guards.includes(name)),
      freedom,
    );
  return section(
    'Controls',
    fixed === 0 ? 'All free' : `${names.length - fixed} of ${names.length} free`,
    html`<p class="note">
        A locked or hidden control keeps its starting value. Experiments that need another are left
        out.
      </p>
      <div class="row">
        ${(Object.keys(freedoms) as Freedom[]).map(
          (freedom) =>
            html`<button class="chip" @click=${() => setAll(freedom)}>
              ${freedoms[freedom]} all
            </button>`,
        )}
      </div>
      <div>${all.filter(isAtStart).map(row)}</div>
      ${
        later.length > 0
          ? html`<div>
              <p class="note">With other settings, or in other parts</p>
              ${later.map(row)}
            </div>`
          : nothing
      }
      <div>
        ${handwork(draft).map(([label, members]) =>
          checkbox(label, !members.some((name) => locks.has(name)), (isFree) =>
            draft.setFreedom(members, isFree ? 'free' : 'locked'),
          ),
        )}
      </div>`,
  );
}
