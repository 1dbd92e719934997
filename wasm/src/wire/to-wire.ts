import { OccamError, show, withinMemory } from '../errors.ts';
import type { ParameterSchema, TypeSchema } from '../schema.ts';
import { asColumn, optionAsMeant } from './habits.ts';
import { toImage } from './image.ts';
import { unzipKeyedRows } from './keyed-rows.ts';
import { toLabels } from './labels.ts';
import { toNamedTable } from './named-table.ts';
import { toIntegers, toMatrix, toVector } from './numbers.ts';
import { toTable } from './table.ts';
import { isImage, isNamedTable } from './record-forms.ts';
import { toTexts } from './texts.ts';
import { isList, isObject, mapValues, type Wire, type WireRecord } from './types.ts';

const isTexts = (type: TypeSchema): boolean => type.kind === 'texts';

function toRecord(value: Record<string, unknown>, type: TypeSchema, path: string): WireRecord {
  const record: WireRecord = Object.create(null);
  if (type.kind === 'options') {
    // The core names an unknown option, and lists the known ones.
    for (const [name, given] of Object.entries(value)) if (given !== undefined) record[name] = null;
  }
  for (const { name, type: memberType } of type.members ?? []) {
    if (value[name] === undefined) continue;
    try {
      const member = unzipKeyedRows(optionAsMeant(name, value[name]), memberType, value);
      record[name] = toWire(member, memberType, `${path}.${name}`);
    } catch (error) {
      const isOption = type.kind === 'options' && error instanceof OccamError;
      throw isOption ? new OccamError('bad-option', error.message) : error;
    }
  }
  return record;
}

function fromList(list: ArrayLike<unknown>, type: TypeSchema, path: string): Wire | undefined {
  switch (type.kind) {
    case 'vector':
      return toVector(list, path);
    case 'integers':
      return toIntegers(list, path);
    case 'labels':
      return toLabels(list, path);
    case 'texts':
      return toTexts(list, path, true);
    case 'list':
      return Array.from(list, (item, index) => toWire(item, type.of![0], `${path}[${index}]`));
    default:
      return undefined;
  }
}

/** Gives undefined if the value is a plain scalar, or has not the form of the type. */
function convert(value: unknown, type: TypeSchema, path: string): Wire | undefined {
  switch (type.kind) {
    case 'matrix':
    case 'sparse':
    case 'features':
      return toMatrix(value, path);
    case 'table':
      return toTable(value, path);
    case 'document':
      return typeof value === 'string' ? toTexts([value], path, true) : undefined;
    case 'record':
    case 'options':
      if (isImage(type)) return toImage(value, path);
      if (isNamedTable(type)) return toNamedTable(value, path);
      return isObject(value) ? toRecord(value, type, path) : undefined;
    case 'map':
      if (!isObject(value)) return undefined;
      return mapValues(value instanceof Map ? Object.fromEntries(value) : value, (item, name) =>
        toWire(item, type.of![0], `${path}[${show(name)}]`),
      );
    case 'union':
      // One text is composed just as several are.
      if (typeof value === 'string' && type.of!.some(isTexts)) return value.normalize('NFC');
      // A flat array of strings has the form of a matrix too, which would refuse it.
      if (isList(value) && typeof value[0] === 'string' && type.of!.some(isTexts)) {
        return toTexts(value, path, true);
      }
      for (const alternative of type.of!) {
        const wire = convert(value, alternative, path);
        if (wire !== undefined) return wire;
      }
      return undefined;
    default:
      return isList(value) ? fromList(value, type, path) : undefined;
  }
}

/** Copies or borrows a user's value. What is of the wrong form goes on, for the core to refuse. */
export function toWire(value: unknown, type: TypeSchema, path: string): Wire {
  const wire = convert(value, type, path);
  if (wire !== undefined) return wire;
  if (value === undefined || value === null) return null;
  if (typeof value === 'object') return isList(value) ? [] : {};
  if (typeof value === 'number' || typeof value === 'string' || typeof value === 'boolean')
    return value;
  throw new OccamError('bad-input', `${path} cannot be ${show(value)}.`);
}

/** fitAsync's own options, and the list that scikit-learn's partial_fit needs and ours does not. */
const harmless = ['signal', 'onProgress', 'classes'];

/** An option that was ignored in silence, such as sample weights, would give a wrong answer. */
function refuseOptions(extra: unknown): void {
  if (!isObject(extra) || 'rows' in extra) return;
  const name = Object.keys(extra).find((key) => !harmless.includes(key));
  if (name === undefined) return;
  throw new OccamError('bad-option', `This call takes no options, but was given ${show(name)}.`);
}

export function argumentsToWire(values: readonly unknown[], parameters: ParameterSchema[]): Wire[] {
  values.slice(parameters.length).forEach(refuseOptions);
  // As in fit(X, y, weights). A callback of map() gets an array there too, after a number.
  if (parameters.length <= 2 && isList(values[2]) && typeof values[1] !== 'number') {
    const message = 'This call takes no third array. There are no sample weights.';
    throw new OccamError('bad-input', message);
  }
  return withinMemory(() =>
    parameters.map(({ name, type }, i) => toWire(asColumn(values[i], type), type, name)),
  );
}
