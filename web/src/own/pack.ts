import type { Imported } from '../compute/reader.ts';
import { newKey } from './link.ts';
import type { Own } from './own.ts';

/** Content as a Blob: the length of its JSON, that JSON, and then the bytes of its typed arrays. */

/** The most that the content in a link may inflate to. */
export const maxInflatedBytes = 4_000_000;

const arrayTypes = {
  Float64Array,
  Float32Array,
  Int32Array,
  Uint32Array,
  Int16Array,
  Uint16Array,
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
};

/** What JSON cannot hold is written `{ $: mark }`, and so is an object that has a `$` of its own. */
type Mark =
  | ['number', string]
  | ['object', [string, unknown][]]
  | [keyof typeof arrayTypes, from: number, to: number];

function pack(content: unknown): Blob {
  const arrays: BlobPart[] = [];
  let size = 0;
  function plain(value: unknown): unknown {
    if (typeof value === 'number' && !Number.isFinite(value)) return { $: ['number', `${value}`] };
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(plain);
    if (ArrayBuffer.isView(value)) {
      arrays.push(value as BlobPart);
      return { $: [value.constructor.name, size, (size += value.byteLength)] };
    }
    const entries = Object.entries(value).map(([name, item]) => [name, plain(item)]);
    return '$' in value ? { $: ['object', entries] } : Object.fromEntries(entries);
  }
  const json = new Blob([JSON.stringify(plain(content))]);
  return new Blob([Uint32Array.of(json.size), json, ...arrays]);
}

function unpack(buffer: ArrayBuffer): unknown {
  const [jsonSize] = new Uint32Array(buffer, 0, 1);
  const start = 4 + jsonSize;
  const objectOf = (entries: [string, unknown][]): object =>
    Object.fromEntries(entries.map(([name, item]) => [name, revived(item)]));
  function revived(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(revived);
    if (!('$' in value)) return objectOf(Object.entries(value));
    const mark = value.$ as Mark;
    if (mark[0] === 'number') return Number(mark[1]);
    if (mark[0] === 'object') return objectOf(mark[1]);
    const bytes = buffer.slice(start + mark[1], start + mark[2]);
    // Arrays that shared their bytes would let a short link fill the memory.
    if ((unclaimed -= bytes.byteLength) < 0) throw new Error('Its arrays overlap.');
    return new arrayTypes[mark[0]](bytes);
  }
  let unclaimed = buffer.byteLength - start;
  return revived(JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, 4, jsonSize))));
}

async function unpackFromLink(packed: Blob): Promise<unknown> {
  let size = 0;
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      if ((size += chunk.length) > maxInflatedBytes) throw new Error('It inflates too far.');
      stream.enqueue(chunk);
    },
  });
  const bytes = packed.stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(capped);
  try {
    return unpack(await new Response(bytes).arrayBuffer());
  } catch (cause) {
    throw new Error('The data in this link is damaged or cut short. Ask for the link again.', {
      cause,
    });
  }
}

/** Puts imported data away, and gives the handle that a setting keeps. */
export function holdOwn<About, Held>(
  name: string,
  { about, content, summary, notes = [] }: Imported<About, Held>,
): Own<About, Held> {
  return { key: newKey(), name, about, summary, notes, packed: pack(content) };
}

/** The latest few stay unpacked, for as long as together they are under this size. */
const maxLoadedBytes = 64_000_000;
const maxLoaded = 8;
const loaded = new Map<string, { size: number; content: Promise<unknown> }>();

/** Each thread unpacks the content once. The result is shared: do not change it. */
export function loadOwn<Held>({ key, packed, isCompressed }: Own<unknown, Held>): Promise<Held> {
  const entry = loaded.get(key) ?? {
    size: packed.size,
    content: isCompressed ? unpackFromLink(packed) : packed.arrayBuffer().then(unpack),
  };
  loaded.delete(key);
  let total = [...loaded.values()].reduce((sum, { size }) => sum + size, entry.size);
  for (const [oldest, { size }] of loaded) {
    if (total <= maxLoadedBytes && loaded.size < maxLoaded) break;
    loaded.delete(oldest);
    total -= size;
  }
  loaded.set(key, entry);
  return entry.content as Promise<Held>;
}
