import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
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

/** The control that a setting declares. */
export function input(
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
