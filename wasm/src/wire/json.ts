import { OccamError, show } from '../errors.ts';
import { fromLabels, toLabels } from './labels.ts';
import { toIntegers, toMatrix, toVector } from './numbers.ts';
import { isWorthPacking, pack, unpack } from './packed.ts';
import { fromTexts, toTexts } from './texts.ts';
import { isObject, isTagged, mapValues, type Wire } from './types.ts';

const maxDepth = 64;

/** Numbers that JSON cannot write, and the strings that stand for them. */
const specialNumbers = new Map([
  ['Infinity', Infinity],
  ['-Infinity', -Infinity],
  ['-0', -0],
]);

function writeNumber(value: number): number | string {
  if (Object.is(value, -0)) return '-0';
  return Number.isFinite(value) ? value : String(value);
}

function writeNumbers(values: ArrayLike<number>): (number | string)[] {
  const written = [];
  for (let i = 0; i < values.length; i++) written.push(writeNumber(values[i]));
  return written;
}

function writeData(values: ArrayLike<number>): unknown {
  return isWorthPacking(values) ? { base64: pack(values) } : writeNumbers(values);
}

function readData(data: unknown, path: string): ArrayLike<unknown> | undefined {
  if (isObject(data)) return unpack(data['base64'], path);
  if (!Array.isArray(data)) return undefined;
  if (!data.some((item) => typeof item === 'string')) return data;
  return data.map((item: unknown) => specialNumbers.get(item as string) ?? item);
}

/** A form of a wire value that JSON keeps to the last bit. */
export function toJson(wire: Wire): unknown {
  if (typeof wire === 'number') {
    const written = writeNumber(wire);
    return typeof written === 'number' ? wire : { $: 'number', data: [written] };
  }
  if (typeof wire !== 'object' || wire === null) return wire;
  if (wire instanceof Float64Array) return { $: 'vector', data: writeData(wire) };
  if (wire instanceof Int32Array) return { $: 'integers', data: writeNumbers(wire) };
  if (Array.isArray(wire)) return wire.map(toJson);
  if (!isTagged(wire)) return mapValues(wire, toJson);
  if (wire.$ === 'labels') return { $: wire.$, data: fromLabels(wire) };
  if (wire.$ === 'texts') return { $: wire.$, data: fromTexts(wire) };
  const data = writeData(wire.data);
  if (wire.$ !== 'sparse') return { ...wire, data };
  const [indptr, indices] = [wire.indptr, wire.indices].map(writeNumbers);
  return { ...wire, rows: indptr.length - 1, indptr, indices, data };
}

function fromTaggedJson(json: Record<string, unknown>, path: string): Wire | undefined {
  const { $: tag, data } = json;
  if (Array.isArray(data)) {
    if (tag === 'labels') return toLabels(data, path);
    if (tag === 'texts') return toTexts(data, path, false);
    if (tag === 'integers') return toIntegers(data, path);
  }
  const numbers = readData(data, path);
  if (!numbers) return undefined;
  if (tag === 'number') return toVector(numbers, path)[0];
  if (tag === 'vector') return toVector(numbers, path);
  return tag === 'matrix' || tag === 'sparse'
    ? toMatrix({ ...json, data: numbers }, path)
    : undefined;
}

export function fromJson(json: unknown, path: string, depth = 0): Wire {
  if (depth > maxDepth)
    throw new OccamError('bad-model', `It nests deeper than ${maxDepth} levels.`);
  if (Array.isArray(json)) return json.map((item) => fromJson(item, path, depth + 1));
  if (!isObject(json)) return (json ?? null) as Wire;
  if (typeof json['$'] !== 'string') {
    return mapValues(json, (value, name) => fromJson(value, `${path}.${name}`, depth + 1));
  }
  const wire = fromTaggedJson(json, path);
  if (wire === undefined)
    throw new OccamError(
      'bad-model',
      `${path} is no known kind of array: its $ is ${show(json['$'])}.`,
    );
  return wire;
}
