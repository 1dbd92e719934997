import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { fixed, percent } from '../../src/format.ts';
import type { Content } from '../../src/frame/lab.ts';
import { cssVars } from '../../src/frame/parts/css-vars.ts';
import type { Reading } from './scene.ts';
import { maxLength, thresholdFor } from './settings.ts';
import type { SpamView } from './view.ts';

/** How one message is shown: the box to write it in, its verdict, and its tinted words. */

export const signed = (value: number): string => fixed(value).replace(/^(?!−|0\.00)/, '+');
export const sideOf = (pull: number): string => (pull > 0 ? 'towards' : 'away');

/** Rounding must not make the filter look certain. */
export function chanceText(chance: number): string {
  if (chance > 0.999) return '>99.9%';
  return chance < 0.001 ? '<0.1%' : percent(chance);
}

export function messageBox(
  view: SpamView,
  name: 'message' | 'first' | 'second',
  label: string,
): TemplateResult {
  return html`<label class="message-box">
    <span class="step">${label}</span>
    <textarea
      rows="3"
      maxlength=${maxLength}
      spellcheck="false"
      placeholder="Write a message, and the filter will judge it as you type."
      .value=${live(view.latest[name])}
      @input=${({ target }: Event) => view.set({ [name]: (target as HTMLTextAreaElement).value })}
    ></textarea>
  </label>`;
}

export function verdict(
  { settings, highlight }: SpamView,
  { probability }: Reading,
): TemplateResult {
  const threshold = thresholdFor(settings.cost);
  const isSpam = probability > threshold;
  return html`<div class="verdict ${isSpam ? 'towards' : 'away'}">
    <p role="status">
      <strong>${isSpam ? 'Spam' : 'Not spam'}</strong>
      <span><b>${chanceText(probability)}</b> chance of spam</span>
    </p>
    <div class="meter" ${cssVars({ '--chance': probability, '--threshold': threshold })}>
      <i class=${highlight === 'threshold' ? 'lit' : ''}></i>
      <span class="note">Spam above ${percent(threshold)}</span>
    </div>
  </div>`;
}

function footnote({ words, isCut }: Reading): Content {
  if (isCut) return html`<p class="note">The rest is scored, but not shown.</p>`;
  return words.some(({ pull }) => pull !== 0)
    ? nothing
    : html`<p class="note">No word pulls yet, so the filter is guessing.</p>`;
}

interface Tinting {
  label: string;
  /** Writes each word's pull beneath it. */
  isNumbered?: boolean;
}

export function tinted(
  { highlight }: SpamView,
  reading: Reading,
  { label, isNumbered }: Tinting,
): TemplateResult {
  const { pieces } = reading;
  const strongest = Math.max(0.3, ...pieces.map(({ pull }) => Math.abs(pull)));
  const words = pieces.map(({ text, pull }) => {
    if (Math.abs(pull) < (isNumbered ? 0.005 : 0.04 * strongest)) return text;
    const side = sideOf(pull);
    // prettier-ignore
    return html`<span class="word ${side} ${highlight === side ? 'lit' : ''}" data-pull=${signed(pull)} title=${signed(pull)} ${cssVars({ '--strength': Math.abs(pull) / strongest })}>${text}</span>`;
  });
  // Spaces in the template would show, since the message keeps its own.
  // prettier-ignore
  return html`<div class="tinted ${isNumbered ? 'numbered' : ''}" tabindex="0" role="group" aria-label=${label}>${words}${footnote(reading)}</div>`;
}

export function tintKey(): TemplateResult {
  return html`<p class="note tint-key">
    <span class="word towards">Pulls towards spam</span>
    <span class="word away">Pulls away</span>
    <span>Plain: little or no pull</span>
  </p>`;
}
