import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { ownControl } from '../../own/control.ts';
import type { Content } from '../lab.ts';
import type { Session } from '../session.ts';
import type { Control, Setting, Values } from '../settings.ts';
import { cssVars } from './css-vars.ts';
import { icon } from './icons.ts';

/** A row of buttons of which one is chosen. Labs use it for their own small switches too. */
export function segmented<Word extends string>(
  label: string,
  choices: Record<Word, TemplateResult | string>,
  chosen: Word,
  choose: (word: Word) => void,
): TemplateResult {
  return html`<div class="segmented" role="group" aria-label=${label}>
    ${(Object.keys(choices) as Word[]).map(
      (word) =>
        html`<button aria-pressed=${word === chosen} @click=${() => choose(word)}>
          ${choices[word]}
        </button>`,
    )}
  </div>`;
}

function caption({ label, symbol }: Setting): TemplateResult {
  return html`<span class="caption"
    >${label}${symbol ? html` <var>${symbol}</var>` : nothing}</span
  >`;
}

type Update = (value: unknown) => void;

function slider(
  setting: Setting,
  control: Control & { kind: 'slider' },
  wanted: number,
  update: Update,
  values: Values,
): TemplateResult {
  const { format } = control;
  const reach = control.reach?.(values) ?? Infinity;
  const stops = control.stops?.filter((_, index, all) => index === 0 || all[index - 1] < reach);
  const value = Math.min(wanted, reach);
  const [min, max] = stops ? [0, stops.length - 1] : [control.min, control.max];
  const position = stops
    ? Math.max(
        0,
        stops.findLastIndex((stop) => stop <= wanted),
      )
    : value;
  const onInput = ({ target }: Event): void => {
    const moved = (target as HTMLInputElement).valueAsNumber;
    update(stops ? stops[moved] : moved);
  };
  return html`<label class="slider">
    ${caption(setting)}<span class="value" aria-hidden="true">${format(value)}</span>
    <input
      type="range"
      min=${min}
      max=${max}
      step=${stops ? 1 : (control.step ?? (max - min) / 100)}
      data-stops=${stops?.join() ?? nothing}
      aria-valuetext=${format(value)}
      .value=${live(String(position))}
      ${cssVars({ '--filled': max > min ? (position - min) / (max - min) : 1 })}
      @input=${onInput}
    />
  </label>`;
}

function choice(
  setting: Setting,
  choices: Record<string, string>,
  value: string,
  update: Update,
): TemplateResult {
  const labels = Object.values(choices);
  if (labels.length <= 3 && labels.join('').length <= 24) {
    return html`${caption(setting)}${segmented(setting.label!, choices, value, update)}`;
  }
  return html`<label>
    ${caption(setting)}
    <select @change=${({ target }: Event) => update((target as HTMLSelectElement).value)}>
      ${Object.entries(choices).map(
        ([word, label]) =>
          html`<option value=${word} .selected=${live(word === value)}>${label}</option>`,
      )}
    </select>
  </label>`;
}

function input(
  setting: Setting,
  control: Control,
  value: unknown,
  update: Update,
  values: Values,
): TemplateResult {
  if (control.kind === 'slider') return slider(setting, control, value as number, update, values);
  if ('choices' in control) return choice(setting, control.choices, value as string, update);
  if (control.kind === 'seed') {
    return html`<button @click=${() => update((value as number) + 1)}>
      ${icon('dice')}${setting.label}
    </button>`;
  }
  return html`<label class="toggle">
    <input
      type="checkbox"
      .checked=${live(value as boolean)}
      @change=${() => update(!value)}
    />${caption(setting)}
  </label>`;
}

function shownSettings({ lab, values, embed }: Session): [string, Setting][] {
  return Object.entries(lab.settings).filter(
    ([name, { label, control, when }]) =>
      label !== undefined && control && !embed.hidden.includes(name) && (when?.(values) ?? true),
  );
}

function lockedIf(isLocked: boolean, control: TemplateResult): TemplateResult {
  return isLocked
    ? html`<fieldset class="locked" disabled title="Locked for this exercise">
        ${icon('lock')}${control}
      </fieldset>`
    : control;
}

export function tabs(session: Session): Content {
  return shownSettings(session).map(([name, { label, control }]) =>
    control?.kind === 'tabs' && !session.locks.has(name)
      ? html`<div class="tabs" data-setting=${name}>
          ${segmented(label!, control.choices, session.values[name] as string, (word) => session.set({ [name]: word }))}
        </div>`
      : nothing,
  );
}

export function controls(session: Session): TemplateResult {
  const { values } = session;
  const shown = shownSettings(session).filter(([, { control }]) => control?.kind !== 'tabs');
  const under = (fold: Setting['fold']): [string, Setting][] =>
    shown.filter(([, setting]) => setting.fold === fold);
  const list = (settings: [string, Setting][]): unknown =>
    repeat(
      settings,
      ([name]) => name,
      ([name, setting]) =>
        html`<div class="control" data-setting=${name} title=${setting.help ?? nothing}>
          ${lockedIf(session.locks.has(name), setting.control!.kind === 'own' ? ownControl(session, name) : input(setting, setting.control!, values[name], (value) => session.set({ [name]: value }), values))}
        </div>`,
    );
  const folded = (['Data', 'More settings'] as const).map((fold) =>
    under(fold).length > 0
      ? html`<details>
          <summary>${fold === 'Data' ? 'Data settings' : fold}</summary>
          <div class="fold">${list(under(fold))}</div>
        </details>`
      : nothing,
  );
  return html`<div class="controls" role="group" aria-label="Settings">
    <div class="fold">${list(under(undefined))}</div>
    ${folded}
  </div>`;
}
