import { html, nothing, type TemplateResult } from 'lit';
import {
  longestInstructions,
  longestTitle,
  panels,
  themes,
  type Panel,
} from '../../embed/description.ts';
import { withUnrestrictedData } from '../../embed/parcel.ts';
import type { Content } from '../../frame/lab.ts';
import { segmented } from '../../frame/parts/controls.ts';
import { linkTexts } from '../../own/link.ts';
import { ownsInUse } from '../../own/own.ts';
import { linkTextOf } from '../../own/share.ts';
import { withOrWithout, type Draft } from './draft.ts';
import { checkbox, section, typed } from './fields.ts';

export function words(draft: Draft): TemplateResult {
  return html`<div class="fields">
    <label>
      <span class="caption">Title</span>
      <input
        type="text"
        autofocus
        maxlength=${longestTitle}
        placeholder=${draft.labTitle}
        .value=${draft.embed.title}
        @input=${(event: Event) => draft.change({ title: typed(event) })}
      />
    </label>
    <label>
      <span class="caption">Instructions</span>
      <textarea
        rows="3"
        maxlength=${longestInstructions}
        placeholder="What should your students do, and look for?"
        .value=${draft.embed.instructions}
        @input=${(event: Event) => draft.change({ instructions: typed(event) })}
      ></textarea>
    </label>
  </div>`;
}

/** The terms of restricted data, and the lab's way to do without it. */
export function dataTerms(draft: Draft): Content {
  const { terms } = draft.parcel;
  const { unrestricted } = draft.lab;
  if (terms.length === 0 && !unrestricted) return nothing;
  const choose = (isChosen: boolean): void =>
    draft.change(withUnrestrictedData(draft.lab, draft.embed, isChosen));
  return html`<div class="data-terms">
    ${terms.map((line) => html`<p><strong>The data has terms, which go with the embed.</strong> ${line}</p>`)}
    ${unrestricted ? checkbox(unrestricted.label, terms.length === 0, choose) : nothing}
  </div>`;
}

/** A teacher's own file goes into an embed only when they say so. */
export function ownFiles(draft: Draft, say: (outcome: string) => void): Content {
  return ownsInUse(draft.lab.settings, draft.embed.start.values).map(({ own, offer }) => {
    const include = async (isWanted: boolean): Promise<void> => {
      const text = isWanted ? await linkTextOf(own) : undefined;
      if (text === undefined) linkTexts.delete(own);
      else linkTexts.set(own, text);
      draft.change({});
      if (isWanted && text === undefined)
        say('That file is too large to embed. Give it to your students to drop on the lab.');
    };
    return html`<div class="data-terms">
      ${offer.isAbout ? checkbox(`Put ${own.name} in the embed`, linkTexts.has(own), include) : nothing}
      <p>
        ${linkTexts.has(own) ? 'Anyone who has the embed can read it.' : `Without ${own.name}, students get the lab’s usual data.`}
      </p>
    </div>`;
  });
}

export function look(draft: Draft): TemplateResult {
  const { lab, embed } = draft;
  const lacks = { transport: !lab.timeline, side: !lab.side, more: !lab.more };
  const offered = (Object.keys(panels) as Panel[]).filter(
    (panel) => !lacks[panel as keyof typeof lacks],
  );
  const show = (panel: Panel, isShown: boolean): void =>
    draft.change({ omitted: withOrWithout(embed.omitted, [panel], !isShown) });
  const extras: Panel[] = ['formulas', 'more', 'experiments', 'lesson', 'downloads'];
  const shown = offered.filter((panel) => !embed.omitted.includes(panel));
  return section(
    'Panels and colours',
    shown.length === offered.length ? 'All shown' : `${shown.length} of ${offered.length} shown`,
    html`<div class="row">
        <button class="chip" @click=${() => draft.change({ omitted: [] })}>Whole lab</button>
        <button class="chip" @click=${() => draft.change({ omitted: extras })}>Essentials</button>
      </div>
      <div class="pairs">
        ${offered.map((panel) => checkbox(panels[panel], shown.includes(panel), (isShown) => show(panel, isShown)))}
      </div>
      <div class="choice">
        <span>Colours</span>
        ${segmented('Colours', themes, embed.theme, (theme) => draft.change({ theme }))}
      </div>`,
  );
}
