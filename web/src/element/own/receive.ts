import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';
import { offersOf, type Offered } from '../../own/own.ts';
import type { Session } from '../../session/session.ts';

/** The ways in: a drop anywhere on the lab, a paste while it has the focus, and the file picker. */

export function accepts({ offer }: Offered, { name, type }: File): boolean {
  return offer.accept
    .split(',')
    .some((kind) =>
      kind.startsWith('.')
        ? name.toLowerCase().endsWith(kind)
        : type.startsWith(kind.replace('*', '')),
    );
}

/** An offer that names this kind of file comes first, and then one in the part that is open. */
function offerFor({ lab, values, locks }: Session, file: File): Offered | undefined {
  const rank = (offered: Offered): number =>
    2 * Number(accepts(offered, file)) + Number(offered.isShown);
  return offersOf(lab.settings, values)
    .filter(({ name }) => !locks.has(name))
    .sort((a, b) => rank(b) - rank(a))[0];
}

export function receive(
  session: Session,
  within: Element,
  files: File[],
  offered = offerFor(session, files[0]),
): void {
  if (!offered) return;
  import('./bring.ts').then(
    ({ bringWithDialog }) => bringWithDialog(session, within.closest('.lab')!, files, offered),
    () =>
      session.say({
        title: 'The file was not read',
        text: 'The reader could not be downloaded. Check your connection.',
      }),
  );
}

function pastedFiles(session: Session, { clipboardData }: ClipboardEvent): File[] {
  const text = clipboardData?.getData('text/plain') ?? '';
  const takesText = offersOf(session.lab.settings, session.values).some(
    ({ offer }) => offer.takesText,
  );
  // A spreadsheet also puts a picture of its cells on the clipboard, so text comes first.
  if (takesText && /[\r\n]/.test(text.trim()))
    return [new File([text], 'Pasted text', { type: 'text/plain' })];
  return [...(clipboardData?.files ?? [])];
}

class ReceivesFiles extends Directive {
  #session: Session | undefined;

  render(_session: Session): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [session]: [Session]): unknown {
    const takesFiles = offersOf(session.lab.settings, session.values).length > 0;
    if (!this.#session && takesFiles) this.#listen(element as HTMLElement);
    if (takesFiles) this.#session = session;
    return noChange;
  }

  #listen(lab: HTMLElement): void {
    const isFree = (): boolean => lab.querySelector('dialog[open]') === null;
    const take = (event: Event, files: File[]): void => {
      if (files.length === 0 || event.defaultPrevented) return;
      event.preventDefault();
      if (isFree()) receive(this.#session!, lab, files);
    };
    lab.addEventListener('dragover', (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      lab.toggleAttribute('data-dropping', isFree());
    });
    lab.addEventListener('dragleave', () => lab.removeAttribute('data-dropping'));
    lab.addEventListener('drop', (event) => {
      lab.removeAttribute('data-dropping');
      take(event, [...(event.dataTransfer?.files ?? [])]);
    });

    // A paste goes to the page's selection, which need not be where the focus is.
    const onPaste = (event: ClipboardEvent): void => {
      const isTyping = lab.querySelector(':is(textarea, input:read-write):focus') !== null;
      if (lab.matches(':focus-within') && !isTyping)
        take(event, pastedFiles(this.#session!, event));
    };
    // So that a click anywhere in the lab gives it the focus.
    lab.tabIndex = -1;
    lab.addEventListener('focusin', () => document.addEventListener('paste', onPaste));
    lab.addEventListener('focusout', () => document.removeEventListener('paste', onPaste));
  }
}

/** `<div class="lab" ${receivesFiles(session)}>`. */
export const receivesFiles = directive(ReceivesFiles);
