import { OccamError, show } from '../errors.ts';
import type { WireTexts } from './types.ts';

const maxCharacters = 5e8;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

function countCharacters(list: ArrayLike<unknown>, path: string): number {
  let characters = 0;
  for (let row = 0; row < list.length; row++) {
    const text = list[row];
    if (typeof text !== 'string') {
      const message = `${path} has ${show(text)} at row ${row}. Only strings are allowed.`;
      throw new OccamError('bad-input', message);
    }
    characters += text.length;
  }
  if (characters <= maxCharacters) return characters;
  const message = `${path} has ${characters} characters. The limit is ${maxCharacters}.`;
  throw new OccamError('too-large', message);
}

/** Packs strings as UTF-8. With `compose`, an accented letter has one spelling, however typed. */
export function toTexts(list: ArrayLike<unknown>, path: string, compose: boolean): WireTexts {
  let bytes = new Uint8Array(Math.ceil(countCharacters(list, path) * 1.1));
  const offsets = new Int32Array(list.length + 1);
  for (let row = 0; row < list.length; row++) {
    const text = list[row] as string;
    const start = offsets[row];
    const { read, written } = encoder.encodeInto(text, bytes.subarray(start));
    offsets[row + 1] = start + written;
    if (read === text.length && written === read) continue;

    // Only text beyond ASCII, or at the end of the room, takes this slower path.
    const encoded = encoder.encode(compose ? text.normalize('NFC') : text);
    offsets[row + 1] = start + encoded.length;
    if (offsets[row + 1] > bytes.length) {
      const larger = new Uint8Array(Math.ceil(offsets[row + 1] * 1.5));
      larger.set(bytes);
      bytes = larger;
    }
    bytes.set(encoded, start);
  }
  return { $: 'texts', bytes: bytes.subarray(0, offsets[list.length]), offsets };
}

export function fromTexts({ bytes, offsets }: WireTexts): string[] {
  return Array.from({ length: offsets.length - 1 }, (_, row) =>
    decoder.decode(bytes.subarray(offsets[row], offsets[row + 1])),
  );
}
