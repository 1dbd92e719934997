import { html, nothing, type TemplateResult } from 'lit';
import { count, fixed } from '../../src/format.ts';
import { cssVars } from '../../src/frame/parts/css-vars.ts';
import { messageBox, sideOf, signed, tintKey, tinted, verdict } from './reading.ts';
import type { Reading } from './scene.ts';
import type { SceneOf, SpamView } from './view.ts';

const mostTokens = 24;
const mostRows = 8;

function bar(pull: number, longest: number): TemplateResult {
  return html`<span
    class="bar ${sideOf(pull)}"
    ${cssVars({ '--length': Math.abs(pull) / longest })}
  ></span>`;
}

function pullRow(
  name: TemplateResult | string,
  pull: number,
  longest: number,
  isLit: boolean,
): TemplateResult {
  return html`<li class=${isLit ? 'lit' : ''}>
    <span class="name">${name}</span>${bar(pull, longest)}<span class="number"
      >${signed(pull)}</span
    >
  </li>`;
}

function tokenList({ settings }: SpamView, tokens: string[]): TemplateResult {
  const rest = tokens.length - mostTokens;
  return html`<section>
    <h2 class="step">2. Tokens <span class="note">${tokens.length}, in order</span></h2>
    <p class="tokens">
      ${tokens.slice(0, mostTokens).map((token) => html`<code>${token}</code> `)}
      ${rest > 0 ? html`<span class="note">and ${rest} more</span>` : nothing}
      ${settings.useCues ? html`<span class="note">With style cues, punctuation counts too.</span>` : nothing}
    </p>
  </section>`;
}

function bag({ highlight }: SpamView, { words }: Reading): TemplateResult {
  const longest = Math.max(0.3, Math.abs(words[0]?.pull ?? 0));
  const extent = words.length > mostRows ? `top ${mostRows} of ${words.length}` : 'no order';
  return html`<section>
    <h2 class="step">3. Bag of words <span class="note">${extent}</span></h2>
    <ul class="pulls">
      ${words
        .slice(0, mostRows)
        .map(({ word, count: times, pull }) =>
          pullRow(
            html`${word} <span class="note">×${times}</span>`,
            pull,
            longest,
            highlight === sideOf(pull),
          ),
        )}
    </ul>
  </section>`;
}

function score(
  { highlight, settings }: SpamView,
  { bias, sums, logOdds }: Reading,
): TemplateResult {
  const parts = [
    { term: 'bias', name: 'Bias', pull: bias },
    { term: 'towards', name: 'Towards', pull: sums.towards },
    { term: 'away', name: 'Away', pull: sums.away },
    ...(settings.useCues ? [{ term: 'cues', name: 'Style cues', pull: sums.cues }] : []),
  ];
  const longest = Math.max(0.3, Math.abs(logOdds), ...parts.map(({ pull }) => Math.abs(pull)));
  return html`<section>
    <h2 class="step">4. Score <span class="note">the pulls, added up</span></h2>
    <ul class="pulls sum">
      ${parts.map(({ term, name, pull }) => pullRow(name, pull, longest, highlight === term))}
      ${pullRow(html`Score <var>z</var>`, logOdds, longest, false)}
    </ul>
  </section>`;
}

/** Text, tokens, bag of words, score. */
export function writingDesk(view: SpamView, { reading, tokens }: SceneOf<'write'>): TemplateResult {
  return html`<div class="desk">
    ${messageBox(view, 'message', '1. Your message')}
    <div class="showcase">
      ${verdict(view, reading)}
      ${tinted(view, reading, { label: 'Your message, with the pull of each word', isNumbered: true })}
      ${tintKey()}
      <div class="pipeline">
        ${tokenList(view, tokens)} ${bag(view, reading)} ${score(view, reading)}
      </div>
    </div>
  </div>`;
}

function twinSummary({ settings }: SpamView, { reading, twin, isOneBag }: SceneOf<'bag'>): string {
  const gap = `The scores are ${fixed(Math.abs(reading.logOdds - twin.logOdds))} apart`;
  if (!isOneBag) return `These bags differ. ${gap}. Use the same words, as often, in both.`;
  if (settings.useCues) return `One bag, but style cues can tell the messages apart. ${gap}.`;
  return `One bag of ${count(reading.words.length, 'word')}, so one score, whatever the messages mean.`;
}

/** Two messages with one bag. */
export function twins(view: SpamView, scene: SceneOf<'bag'>): TemplateResult {
  const sides = [
    { name: 'first', label: 'One message', reading: scene.reading },
    { name: 'second', label: 'The same words, rearranged', reading: scene.twin },
  ] as const;
  return html`<div class="desk">
    <div class="twins">
      ${sides.map(
        ({ name, label, reading }) =>
          html`<div>
            ${messageBox(view, name, label)} ${verdict(view, reading)}
            ${tinted(view, reading, { label: `${label}, with the pull of each word`, isNumbered: true })}
          </div>`,
      )}
    </div>
    ${tintKey()}
    <p class="summary">${twinSummary(view, scene)}</p>
  </div>`;
}
