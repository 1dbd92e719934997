import { fetchData } from '../../src/compute/datasets.ts';
import { memo } from '../../src/compute/memo.ts';
import { loadOwn } from '../../src/own/pack.ts';
import { heldOutAmong, heldOutCount, inboxCount, most, type Settings } from './settings.ts';

export type Kind = 'spam' | 'ham';

export interface Mail {
  text: string;
  label: Kind;
  /** Other mail is trained on and scored, but never leaves the worker. */
  isShowable: boolean;
  /** The learner's mail that is only judged. Its label may be unknown, and it counts in no error. */
  isGuest?: boolean;
}

export interface Corpus {
  training: Mail[];
  heldOut: Mail[];
  /** The held-out row of each message in the inbox. */
  inbox: number[];
  /** Absent where the filter learns from the learner's own mail. */
  hiddenWords?: Set<string>;
}

const longestInInbox = 2000;

export const textsOf = (mail: Mail[]): string[] => mail.map(({ text }) => text);
export const labelsOf = (mail: Mail[]): Kind[] => mail.map(({ label }) => label);

/** The file is already shuffled. */
const loadPublicMail = memo(async (): Promise<Corpus> => {
  const { texts, labels, showable, hiddenWords } = JSON.parse(await fetchData('mail.json')) as {
    texts: string[];
    labels: Kind[];
    showable: boolean[];
    hiddenWords: string[];
  };
  // A message sent twice could be both trained on and held out, and flatter the score.
  const distinct = new Map(
    texts.map((text, row) => [text, { text, label: labels[row], isShowable: showable[row] }]),
  );
  const mail = [...distinct.values()];
  const heldOut = mail.slice(-heldOutCount);
  const readable = heldOut.flatMap(({ text, isShowable }, row) =>
    isShowable && text.length <= longestInInbox ? [row] : [],
  );
  return {
    training: mail.slice(0, -heldOutCount).slice(0, most),
    heldOut,
    inbox: readable.slice(0, inboxCount),
    hiddenWords: new Set(hiddenWords),
  };
});

export const loadCorpus = memo(async (own: Settings['own']): Promise<Corpus> => {
  if (!own) return loadPublicMail();
  const isGuest = !own.about.trains;
  const mail = (await loadOwn(own)).map(({ text, label }): Mail => ({
    text,
    label: label ?? 'ham',
    isShowable: true,
    isGuest,
  }));
  if (isGuest) {
    const corpus = await loadPublicMail();
    return { ...corpus, heldOut: [...mail, ...corpus.heldOut], inbox: [...mail.keys()] };
  }
  const heldOut = mail.slice(-heldOutAmong(mail.length));
  const inbox = [...heldOut.keys()].slice(0, Math.min(inboxCount, heldOut.length / 2));
  return { training: mail.slice(0, -heldOut.length), heldOut, inbox };
});
