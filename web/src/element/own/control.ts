import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { whole } from '../../format.ts';
import type { Content } from '../../frame/lab.ts';
import { icon } from '../../frame/parts/icons.ts';
import { linkTexts, maxLinkLength } from '../../own/link.ts';
import { filesOf, notesOn, offersOf, type Offered, type Own } from '../../own/own.ts';
import type { Session } from '../../session/session.ts';
import { accepts, receive } from './receive.ts';

async function share(session: Session, own: Own, isWanted: boolean): Promise<void> {
  linkTexts.delete(own);
  if (!isWanted) return session.say(undefined);
  const text = await (await import('../../own/share.ts')).linkTextOf(own);
  const limit = `A link can hold ${whole(maxLinkLength)} characters of compressed data`;
  if (text === undefined) {
    return session.say({
      title: 'This data is too large for a link',
      text: `${limit}. Send the file along with the link.`,
    });
  }
  linkTexts.set(own, text);
  session.say({
    title: 'Copied links now hold this data',
    text: `Anyone who has one can read it. ${limit}, and this takes ${whole(text.length)}.`,
  });
}

function rereading(session: Session, offered: Offered, files: File[], label: string): Content {
  const read = ({ target }: Event): void => receive(session, target as Element, files, offered);
  return html`<button @click=${read}><span>${label}</span></button>`;
}

function inUse(session: Session, offered: Offered, own: Own): TemplateResult {
  const { name, offer } = offered;
  const [notes, files] = [notesOn(own, offer), filesOf.get(own)];
  const stop = ({ target }: Event): void => {
    // This button is about to go, and would take the focus with it.
    (target as Element).closest('.own-data')!.querySelector<HTMLElement>('.own-pick')!.focus();
    session.set({ [name]: null });
  };
  const sharing = html`<label class="toggle">
    <input
      type="checkbox"
      .checked=${live(linkTexts.has(own))}
      @change=${() => share(session, own, !linkTexts.has(own))}
    /><span class="caption">Put it in copied links</span>
  </label>`;
  return html`<div class="own-card">
    <p><strong>${own.name}</strong> <span class="note">${own.summary}</span></p>
    <button
      class="quiet round"
      title="Stop using this data"
      aria-label="Stop using this data"
      @click=${stop}
    >
      ${icon('close')}
    </button>
    ${
      notes.length > 0
        ? html`<details>
            <summary>What was done to it</summary>
            ${notes.map((note) => html`<p class="note">${note}</p>`)}
          </details>`
        : nothing
    }
    ${offer.isAbout ? sharing : nothing}
    ${offer.again && files ? rereading(session, offered, files, offer.again) : nothing}
  </div>`;
}

/** A file that another part of the lab is using, and that this part could use too. */
function elsewhere(session: Session, offered: Offered): Content {
  const files = offersOf(session.lab.settings, session.values)
    .map(({ own, isShown }) => (own && !isShown ? filesOf.get(own) : undefined))
    .find((each) => each && accepts(offered, each[0]));
  return files ? rereading(session, offered, files, `Use ${files[0].name} here`) : nothing;
}

/** The control of an `ownData` setting. */
export function ownControl(session: Session, name: string): TemplateResult {
  const { settings } = session.lab;
  const offered = offersOf(settings, session.values).find((each) => each.name === name)!;
  const { offer, own } = offered;
  const pick = ({ currentTarget }: Event): void =>
    (currentTarget as Element).parentElement!.querySelector<HTMLElement>('[type=file]')!.click();
  const onPicked = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const files = [...input.files!];
    // Or else picking the same file again would do nothing.
    input.value = '';
    if (files.length > 0) receive(session, input, files, offered);
  };
  return html`<div class="own-data">
    ${own ? inUse(session, offered, own) : elsewhere(session, offered)}
    <button
      class="own-pick"
      title="Or drop or paste ${offer.takes} anywhere on the lab. It stays in your browser."
      @click=${pick}
    >
      ${icon('upload')}${settings[name].label}
    </button>
    <input
      type="file"
      hidden
      accept=${offer.accept}
      ?multiple=${offer.multiple}
      @change=${onPicked}
    />
  </div>`;
}
