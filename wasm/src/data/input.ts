import { OccamError, messageOf, show } from '../errors.ts';
import { stage, type Pace } from './pace.ts';
import { quote } from './report.ts';
import type { Source } from './types.ts';

/** Any source, as bytes that are fetched when wanted, so that a `File` is never held whole. */
export interface Input {
  name: string;
  /** How a sentence names it. */
  title: string;
  size: number;
  /** Whether it came as a string, which leaves no encoding to find. */
  pasted: boolean;
  read(start?: number, end?: number): Promise<Uint8Array>;
}

const pieceBytes = 1 << 18;

async function readBlob(blob: Blob, title: string): Promise<Uint8Array> {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch (cause) {
    throw new OccamError('bad-input', `${title} could not be read: ${messageOf(cause)}`, { cause });
  }
}

function bytesOf(source: Exclude<Source, Blob>): Uint8Array {
  if (typeof source === 'string') return new TextEncoder().encode(source);
  if (ArrayBuffer.isView(source))
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (Object.prototype.toString.call(source) === '[object ArrayBuffer]')
    return new Uint8Array(source);
  throw new OccamError(
    'bad-input',
    `The source must be bytes, a File, a Blob or a string, but it is ${show(source)}.`,
  );
}

export function openInput(source: Source, givenName?: string): Input {
  const pasted = typeof source === 'string';
  if (pasted && /^[^\s,;]{1,300}\.([ct]sv|txt|dat|xlsx?|jsonl?|zip|gz|mbox|eml)$/i.test(source)) {
    const message = `${quote(source)} looks like a path, but a string is read as the text itself. Give the file's bytes, as from readFile or fetch.`;
    throw new OccamError('bad-input', message);
  }
  const name = givenName ?? (source instanceof File ? source.name : '');
  const title = name ? `The file ${quote(name)}` : pasted ? 'The text' : 'The file';
  if (source instanceof Blob) {
    const read: Input['read'] = (start, end) => readBlob(source.slice(start, end), title);
    return { name, title, pasted, size: source.size, read };
  }
  const bytes = bytesOf(source);
  const read: Input['read'] = (start, end) => Promise.resolve(bytes.subarray(start, end));
  return { name, title, pasted, size: bytes.length, read };
}

export async function* pieces(input: Input, pace: Pace): AsyncGenerator<Uint8Array> {
  for (let start = 0; start < input.size; start += pieceBytes) {
    await pace(start / input.size);
    yield input.read(start, start + pieceBytes);
  }
}

/** The start of the file, and the part where its first letter beyond ASCII is, however late. */
async function tellingSample(input: Input, pace: Pace): Promise<Uint8Array> {
  const sampleBytes = 1 << 14;
  const head = await input.read(0, sampleBytes);
  let offset = 0;
  for await (const piece of pieces(input, pace)) {
    let at = 0;
    while (at < piece.length && piece[at] < 0x80) at++;
    offset += at;
    if (at < piece.length) break;
  }
  if (offset === input.size) return head;
  const start = Math.max(0, (offset - 64) & ~3);
  return input.read(start, start + sampleBytes);
}

export interface Text {
  encoding: string;
  /** Why the encoding may be the wrong one, if it was guessed on little evidence. */
  doubt: string | undefined;
  /** The text in pieces, with `\n` for every kind of line end. */
  pieces: AsyncGenerator<string>;
  /** Whether any bytes so far did not fit the encoding. */
  isGarbled(): boolean;
}

export async function openText(input: Input, given: string | undefined, pace: Pace): Promise<Text> {
  let label = input.pasted ? 'utf-8' : given;
  let doubtOf: ((encoding: string) => string) | undefined;
  if (label === undefined) {
    const { findEncoding, describeDoubt } = await import('./encoding.ts');
    const sample = await tellingSample(input, stage(pace, 0, 0));
    const guess = findEncoding(sample);
    label = guess.label;
    if (!guess.isSure) doubtOf = (encoding) => describeDoubt(encoding, sample);
  }
  let decoder: TextDecoder;
  try {
    decoder = new TextDecoder(label);
  } catch (cause) {
    throw given === undefined
      ? new OccamError('bad-input', `${input.title} is in ${label}. Save it as UTF-8.`, { cause })
      : new OccamError(
          'bad-option',
          `encoding must be a label such as 'utf-8' or 'windows-1252', but it is ${show(given)}.`,
          { cause },
        );
  }
  let isGarbled = false;
  async function* decode(): AsyncGenerator<string> {
    let held = '';
    for await (const piece of pieces(input, pace)) {
      const text = held + decoder.decode(piece, { stream: true });
      isGarbled ||= text.includes('\ufffd');
      held = text.endsWith('\r') ? '\r' : '';
      yield text.slice(0, text.length - held.length).replace(/\r\r\n|\r\n?/g, '\n');
    }
    yield (held && '\n') + decoder.decode();
  }
  const { encoding } = decoder;
  return { encoding, doubt: doubtOf?.(encoding), pieces: decode(), isGarbled: () => isGarbled };
}
