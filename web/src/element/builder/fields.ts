import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export const typed = ({ target }: Event): string => (target as HTMLInputElement).value;

export function checkbox(
  label: string,
  isOn: boolean,
  set: (isOn: boolean) => void,
): TemplateResult {
  return html`<label class="toggle">
    <input type="checkbox" .checked=${live(isOn)} @change=${() => set(!isOn)} />
    <span class="caption">${label}</span>
  </label>`;
}

export function section(title: string, status: string, body: unknown): TemplateResult {
  return html`<details name="section">
    <summary><strong>${title}</strong><span>${status}</span></summary>
    <div class="fields">${body}</div>
  </details>`;
}
