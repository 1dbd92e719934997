import { readMail } from 'occam-ml/data';
import { count, whole } from '../../src/format.ts';
import type { Reader } from '../../src/compute/reader.ts';
import type { Kind } from './mail.ts';
import {
  fewestOfAKind,
  heldOutAmong,
  heldOutCount,
  inboxCount,
  most,
  type AboutMail,
  type OwnMail,
  type Settings,
} from './settings.ts';

const goldenRatio = (Math.sqrt(5) - 1) / 2;

/** Mixes the kinds evenly, and old mail with new, so that any first few hold both kinds. */
function mixed(mail: OwnMail): OwnMail {
  const seen: Record<Kind, number> = { spam: 0, ham: 0 };
  return mail
    .map((each) => ({ each, place: (seen[each.label!]++ * goldenRatio) % 1 }))
    .toSorted((a, b) => a.place - b.place)
    .map(({ each }) => each);
}

/** Enough of both kinds trains the filter. Any other mail goes in the inbox, to be judged. */
export const readOwnMail: Reader<Settings, AboutMail, OwnMail> = async (
  files,
  { signal, onProgress },
) => {
  const labelOf = new Map<string, Kind | null>();
  const notes = new Set<string>();
  let total = 0;
  for (const [done, file] of files.entries()) {
    const read = await readMail(file, {
      signal,
      onProgress: (share) => onProgress((done + share) / files.length),
    });
    read.texts.forEach((text, row) => labelOf.set(text, read.labels[row]));
    for (const { code, message } of read.notes) if (code !== 'unlabelled') notes.add(message);
    total += read.texts.length;
  }
  const distinct = [...labelOf].map(([text, label]) => ({ text, label }));
  if (distinct.length < total)
    notes.add(`Left out ${count(total - distinct.length, 'repeated message')}.`);

  const labelled = distinct.filter(({ label }) => label !== null);
  const spam = labelled.filter(({ label }) => label === 'spam').length;
  const trains = Math.min(spam, labelled.length - spam) >= fewestOfAKind;
  const content = trains
    ? mixed(labelled).slice(0, most + heldOutCount)
    : distinct.slice(0, inboxCount);
  if (trains && labelled.length < distinct.length)
    notes.add(`Left out ${count(distinct.length - labelled.length, 'message')} with no label.`);
  if (content.length < (trains ? labelled : distinct).length)
    notes.add(`The lab has room for ${whole(content.length)} of them.`);
  const summary = `${content.length < total ? `${whole(content.length)} of ` : ''}${count(total, 'message')}`;
  const available = content.length - heldOutAmong(content.length);
  return { about: { trains, ...(trains && { available }) }, content, summary, notes: [...notes] };
};
