import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Content } from '../../frame/lab.ts';
import { input, segmented } from '../../frame/parts/controls.ts';
import { icon } from '../../frame/parts/icons.ts';
import type { Setting } from '../../frame/settings.ts';
import type { Session } from '../../session/session.ts';
import { ownControl } from '../own/control.ts';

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
