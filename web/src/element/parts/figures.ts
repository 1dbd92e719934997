import { html, nothing, type TemplateResult } from 'lit';
import type { AnyResult } from '../../frame/lab.ts';
import type { Session } from '../../session/session.ts';

/** Says how the pinned run's settings differ from those now. */
function differences({ lab, values }: Session, pinned: AnyResult): string {
  const changed = Object.entries(lab.settings).flatMap(([name, setting]) => {
    const { label, control, affects } = setting;
    const value = pinned.settings[name];
    if (
      !label ||
      !control ||
      affects === 'drawing' ||
      setting.write(value) === setting.write(values[name])
    )
      return [];
    if (control.kind === 'seed') return ['another random draw'];
    if (control.kind === 'slider') {
      const shown = Math.min(value as number, control.reach?.(pinned.settings) ?? Infinity);
      return [`${setting.symbol ?? label} = ${control.format(shown)}`];
    }
    return [
      `${label}: ${'choices' in control ? control.choices[value as string] : value ? 'on' : 'off'}`,
    ];
  });
  return changed.length > 0
    ? `Pinned: ${changed.join('; ')}.`
    : 'Pinned. Change something to compare.';
}

export function figures(session: Session, result: AnyResult): TemplateResult {
  const { lab, pinned, run } = session;
  const before = new Map(pinned && lab.figures(pinned).map(({ label, value }) => [label, value]));
  return html`<div class="scores">
    <dl class="figures">
      ${lab.figures(result).map(
        ({ label, value }) =>
          html`<div data-figure=${label}>
            <dt>${label}</dt>
            <dd>${run.failure === undefined ? value : '–'}</dd>
            ${before.has(label) ? html`<dd class="pinned">pinned ${before.get(label)}</dd>` : nothing}
          </div>`,
      )}
    </dl>
    ${pinned ? html`<p class="note">${differences(session, pinned)}</p>` : nothing}
  </div>`;
}
