import { analyse } from 'chardet';
import { quote } from './report.ts';

const sure = 50;
/** In fewer bytes than this, a few letters match some language by chance. */
const enoughBytes = 128;

/**
 * No library is right by itself on short Windows-1252 tables, which have few words to go by: chardet
 * misreads about one in ten, and jschardet one in four. So each of chardet's matches needs this
 * confidence to be believed, and Unicode, which seldom fits by chance, leads.
 */
function confidenceNeeded(name: string): number {
  return /8859-[29]|125[0478]/.test(name) ? sure : 11;
}

/** chardet takes short Cyrillic for Hebrew, though Hebrew has nothing where its capitals are. */
function lacksLetters(name: string, sample: Uint8Array): boolean {
  return name === 'ISO-8859-8' && new TextDecoder(name).decode(sample).includes('\ufffd');
}

export interface Guess {
  label: string;
  /** Whether the words leave no other encoding nearly as likely. */
  isSure: boolean;
}

export function findEncoding(sample: Uint8Array): Guess {
  const all = analyse(sample).filter(({ name }) => !lacksLetters(name, sample));
  const matches = all.filter((m) => m.confidence >= confidenceNeeded(m.name));
  const unicode = matches.find(({ name }) => /^(UTF|ASCII)/.test(name));
  if (unicode) return { label: unicode.name.replace('ASCII', 'utf-8'), isSure: true };
  const best = matches.at(0);
  const { name: label = 'windows-1252', confidence = 0 } = best ?? {};
  const hasRival = all.some((m) => m !== best && m.confidence > confidence - 10);
  const isClear = confidence >= sure && !hasRival && sample.length >= enoughBytes;
  return { label, isSure: isClear || sample.every((byte) => byte < 0x80) };
}

const usual = {
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
};

/** Says why a guess is in doubt, and shows some of the file's words as each usual encoding has them. */
export function describeDoubt(encoding: string, sample: Uint8Array): string {
  const wordsIn = (label: string): string => {
    // As a stream, like the file itself: Node otherwise takes Windows-1252 for Latin-1.
    const text = new TextDecoder(label).decode(sample, { stream: true });
    const words = text.split(/[\s",;|]+/).filter((word) => /\P{ASCII}/u.test(word));
    return quote([...new Set(words)].slice(0, 3).join(' '));
  };
  const read = wordsIn(encoding);
  const others = Object.entries(usual)
    .filter(([label]) => wordsIn(label) !== read)
    .map(([label, name]) => `${label} (${name}) gives ${wordsIn(label)}`);
  return (
    `The encoding is a guess: the file is not UTF-8, and has too few words to tell. ` +
    `Read as ${encoding}, it has ${read}. If that is wrong, set the encoding: ${others.join(', and ')}.`
  );
}
