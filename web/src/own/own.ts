import type { Presentation, Setting, Settings, Values } from '../frame/settings.ts';
import { absent, readOwn } from './link.ts';
import type { Reading } from './reading.ts';

/** A learner's own data, as a setting. All that reads or previews a file is loaded on first use. */

/** A small handle to imported data. `loadOwn` gives its content, in any thread. */
export interface Own<About = unknown, Held = unknown> {
  key: string;
  /** The file's name. */
  name: string;
  about: About;
  summary: string;
  notes: string[];
  /** A Blob is passed to a worker by reference, so no change of a setting copies the data. */
  packed: Blob;
  /** It came in a link. */
  isCompressed?: boolean;
  /** Never set: it only carries the content's type. */
  held?: Held;
}

/** The files behind each import, so that they can be read again. They never leave the page. */
export const filesOf = new WeakMap<Own, File[]>();

export interface Offer<About = unknown> extends Pick<Presentation, 'when' | 'resets' | 'personal'> {
  /** The button's text. */
  label?: string;
  /** Such as "a photo". It completes "Or drop … here". */
  takes: string;
  /** As for a file input. Of a lab's several offers, it also finds the one that a drop is for. */
  accept: string;
  multiple?: boolean;
  /** Pasted text arrives as a file. */
  takesText?: boolean;
  /** Set with the data if the offer is not in view: the part of the lab that shows it. */
  opens?: Values;
  /** Set when the lab changes to own data, such as settings that suit any data. */
  starts?: Values;
  /** Checks the `about` that a link brings. Without it, links cannot carry this data. */
  isAbout?(about: About): boolean;
  /** Runs in the page, in place of the lab's reader. Load what it needs with `import()`. */
  read?(files: File[], reading: Reading): Promise<Own<About>>;
  /** Names a button that reads the same files again, if `read` has choices to offer. */
  again?: string;
  /** More sentences to show with the data in use, and to go with every export. The first is said at once. */
  explain?(about: About): string[];
}

/** `resets` names the settings that are made from the data. They stay out of links along with it. */
export function ownData<About, Held>(offer: Offer<About>): Setting<Own<About, Held> | null> {
  return {
    label: 'Use your own data',
    ...offer,
    initial: null,
    control: { kind: 'own', offer },
    read: (text) => readOwn(text, offer) as Own<About, Held> | null | undefined,
    write: (own) => (own ? absent : ''),
  };
}

export interface Offered {
  name: string;
  offer: Offer;
  /** Whether the part of the lab that is open has it. */
  isShown: boolean;
  own: Own | null;
}

export function offersOf(settings: Settings, values: Values): Offered[] {
  return Object.entries(settings).flatMap(([name, { control, when }]) => {
    if (control?.kind !== 'own') return [];
    const own = values[name] as Own | null;
    return [{ name, offer: control.offer as Offer, isShown: when?.(values) ?? true, own }];
  });
}

/** The own data behind what the lab now shows. */
export function ownsInUse(settings: Settings, values: Values): (Offered & { own: Own })[] {
  return offersOf(settings, values).filter(
    (offered): offered is Offered & { own: Own } => offered.isShown && offered.own !== null,
  );
}

export function notesOn(own: Own, offer: Offer): string[] {
  return [...own.notes, ...(offer.explain?.(own.about) ?? [])];
}
