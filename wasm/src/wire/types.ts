import type { Label } from '../values.ts';

/** Plain data that the binding reads and writes, and that can be posted to a worker as it is. */
export type Wire =
  null | boolean | number | string | Float64Array | Int32Array | Tagged | Wire[] | WireRecord;

export interface WireRecord {
  [name: string]: Wire;
}

export type Tagged = WireMatrix | WireSparse | WireTable | WireLabels | WireTexts;

export interface WireMatrix {
  $: 'matrix';
  rows: number;
  cols: number;
  /** Any typed array on the way in, and a Float64Array on the way out. */
  data: ArrayBufferView & ArrayLike<number>;
}

export interface WireSparse {
  $: 'sparse';
  cols: number;
  indptr: Int32Array;
  indices: Int32Array;
  data: Float64Array;
}

/** A matrix that is NaN wherever `codes` is not -1 and so names a string or a boolean. */
export interface WireTable extends Omit<WireMatrix, '$'>, Omit<WireLabels, '$'> {
  $: 'table';
}

export interface WireLabels {
  $: 'labels';
  classes: Label[];
  codes: Int32Array;
}

export interface WireTexts {
  $: 'texts';
  bytes: Uint8Array;
  offsets: Int32Array;
}

export function isTagged(wire: Wire): wire is Tagged {
  return isObject(wire) && typeof wire['$'] === 'string';
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !isList(value);
}

/** An array or a typed array. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

export function mapValues<From, To>(
  record: Record<string, From>,
  convert: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(
    Object.entries(record).map(([name, value]) => [name, convert(value, name)]),
  );
}
