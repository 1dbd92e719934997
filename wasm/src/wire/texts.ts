import { OccamError, show } from '../errors.ts';
import { withDeferred } from './deferred.ts';
import type { WireTexts } from './types.ts';

const maxCharacters = 5e8;
/** A copy of fewer bytes is not worth avoiding. */
const fewestDeferred = 1 << 18;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

function requireStrings(list: ArrayLike<unknown>, path: string): string[] {
  const texts: string[] = [];
  let characters = 0;
  for (let row = 0; row < list.length; row++) {
    const text = list[row];
    if (typeof text !== 'string') {
      const message = `${path} has ${show(text)} at row ${row}. Only strings are allowed.`;
      throw new OccamError('bad-input', message);
    }
    characters += text.length;
    texts.push(text);
  }
  if (characters <= maxCharacters) return texts;
  const message = `${path} has ${characters} characters. The limit is ${maxCharacters}.`;
  throw new OccamError('too-large', message);
}

/** Where each text will start as UTF-8. With `compose`, it first respells them in place. */
function measure(texts: string[], compose: boolean): Int32Array {
  const longest = texts.reduce((most, { length }) => Math.max(most, length), 0);
  let scratch = new Uint8Array(longest);
  const offsets = new Int32Array(texts.length + 1);
  texts.forEach((text, row) => {
    const { read, written } = encoder.encodeInto(text, scratch);
    let size = written;
    // Only text beyond ASCII takes this slower path.
    if (read < text.length || written > read) {
      const composed = compose ? text.normalize('NFC') : text;
      if (read < text.length || composed !== text) {
        if (scratch.length < 3 * composed.length) scratch = new Uint8Array(3 * composed.length);
        size = encoder.encodeInto(composed, scratch).written;
        texts[row] = composed;
      }
    }
    offsets[row + 1] = offsets[row] + size;
  });
  return offsets;
}

/** Packs strings as UTF-8. With `compose`, an accented letter has one spelling, however typed. */
export function toTexts(list: ArrayLike<unknown>, path: string, compose: boolean): WireTexts {
  const texts = requireStrings(list, path);
  const offsets = measure(texts, compose);
  const size = offsets[texts.length];
  const allocate = (): Uint8Array => new Uint8Array(size);
  const write = (bytes: Uint8Array): Uint8Array => {
    texts.forEach((text, row) => encoder.encodeInto(text, bytes.subarray(offsets[row])));
    return bytes;
  };
  // What is not composed belongs to a model, which keeps it, and bytes are smaller than strings.
  if (size < fewestDeferred || !compose) return { $: 'texts', bytes: write(allocate()), offsets };
  return withDeferred({ $: 'texts' as const, offsets }, 'bytes', allocate, write);
}

export function fromTexts({ bytes, offsets }: WireTexts): string[] {
  return Array.from({ length: offsets.length - 1 }, (_, row) =>
    decoder.decode(bytes.subarray(offsets[row], offsets[row + 1])),
  );
}
