/** Long arrays of long numbers, as their bytes in base64: half the size, and quicker both ways. */
import { fromBase64, toBase64 } from '../base64.ts';
import { OccamError } from '../errors.ts';

/** Shorter arrays stay readable. */
const fewestNumbers = 1000;
const numbersPerPiece = 768;
const charactersPerNumber = (8 * 4) / 3;
const sampleSize = 100;

/** The mean length of the numbers as decimals, with their commas, by a sample. */
function decimalLength(numbers: ArrayLike<number>, sampled: number): number {
  let characters = 0;
  for (let i = 0; i < sampled; i++) {
    // Steps of the golden ratio fall on every column of a matrix, where even steps might not.
    const place = Math.floor(((i * 0.618_033_988_75) % 1) * numbers.length);
    characters += `${numbers[place]},`.length;
  }
  return characters / sampled;
}

/** Counts, pixels and rounded measurements are shorter as decimals. */
export function isWorthPacking(numbers: ArrayLike<number>): numbers is Float64Array {
  if (!(numbers instanceof Float64Array) || numbers.length < fewestNumbers) return false;
  return decimalLength(numbers, sampleSize) > charactersPerNumber;
}

/** About how many characters the long arrays of a value will take as JSON. */
export function writtenLength(wire: unknown): number {
  if (typeof wire !== 'object' || wire === null) return 0;
  if (!ArrayBuffer.isView(wire))
    return Object.values(wire).reduce<number>((sum, part) => sum + writtenLength(part), 0);
  const numbers = wire as Float64Array | Int32Array | Uint8Array;
  const { length } = numbers;
  // Bytes are those of texts.
  if (numbers instanceof Uint8Array || length < fewestNumbers) return length;
  if (isWorthPacking(numbers)) return length * charactersPerNumber;
  return length * decimalLength(numbers, Math.ceil(length / fewestNumbers));
}

/** The bytes are little-endian, as on every machine that runs the module. */
export function pack(numbers: Float64Array): string[] {
  return Array.from({ length: Math.ceil(numbers.length / numbersPerPiece) }, (_, i) => {
    const piece = numbers.subarray(i * numbersPerPiece, (i + 1) * numbersPerPiece);
    return toBase64(new Uint8Array(piece.buffer, piece.byteOffset, piece.byteLength));
  });
}

export function unpack(pieces: unknown, path: string): Float64Array {
  try {
    if (!Array.isArray(pieces) || !pieces.every((piece) => typeof piece === 'string'))
      throw new Error('It is not a list of strings.');
    const characters = pieces.reduce((sum, piece) => sum + piece.length, 0);
    const numbers = new Float64Array(Math.ceil(characters / charactersPerNumber));
    let count = 0;
    for (const piece of pieces) {
      const read = new Float64Array(fromBase64(piece).buffer);
      if (read.includes(NaN)) throw new Error('It has NaN.');
      numbers.set(read, count);
      count += read.length;
    }
    return numbers.subarray(0, count);
  } catch (cause) {
    throw new OccamError('bad-model', `${path} has damaged numbers in its base64.`, { cause });
  }
}
