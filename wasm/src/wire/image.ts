import { OccamError } from '../errors.ts';
import { toMatrix, toVector } from './numbers.ts';
import { borrow } from './ownership.ts';
import { isList, isObject, type Wire, type WireRecord } from './types.ts';

/** Bytes cross as they are, in the form of one string, since as doubles they take eight times more. */
function toPixels(data: ArrayLike<unknown>, path: string): Wire {
  if (!(data instanceof Uint8Array || data instanceof Uint8ClampedArray))
    return toVector(data, path);
  const bytes = borrow(new Uint8Array(data.buffer, data.byteOffset, data.length));
  return { $: 'texts', bytes, offsets: Int32Array.of(0, data.length) };
}

const isRows = (value: unknown): boolean =>
  isList(value) && isList(value[0]) && typeof value[0][0] !== 'object';

/** Gives undefined for a value that is not one picture, such as a list of them. */
export function toImage(value: unknown, path: string): WireRecord | undefined {
  if (isRows(value)) {
    const matrix = toMatrix(value, path);
    return matrix && toImage(matrix, path);
  }
  if (!isObject(value)) return undefined;
  const { data, rows, cols, width = cols, height = rows } = value;
  if (!isList(data) || typeof width !== 'number' || typeof height !== 'number') {
    const forms = 'an ImageData, { data, width, height } or a matrix';
    throw new OccamError('bad-input', `${path} must be ${forms}, but lacks its data or size.`);
  }
  return { width, height, data: toPixels(data, `${path}.data`) };
}
