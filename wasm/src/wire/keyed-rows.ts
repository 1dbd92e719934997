import type { TypeSchema } from '../schema.ts';
import type { Label } from '../values.ts';
import { isKeyedRows } from './record-forms.ts';
import { isList, isObject } from './types.ts';

/** Turns a Map or an object from id to row into that record, and leaves all else as it is. */
export function unzipKeyedRows(
  value: unknown,
  type: TypeSchema,
  parent: Record<string, unknown>,
): unknown {
  if (!isKeyedRows(type) || !isObject(value)) return value;
  const [ids, rows] = type.members!.map(({ name }) => name);
  if (value instanceof Map) return { [ids]: [...value.keys()], [rows]: [...value.values()] };
  if (ids in value || rows in value) return value;
  // An object's keys are all strings, so the parent's ids of the same name say what they stand for.
  const known = parent[ids];
  const areNumbers = isList(known) && typeof known[0] === 'number';
  const idOf = (key: string): Label =>
    areNumbers && String(Number(key)) === key ? Number(key) : key;
  return { [ids]: Object.keys(value).map(idOf), [rows]: Object.values(value) };
}
