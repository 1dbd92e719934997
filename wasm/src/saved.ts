import type { Fitted } from './engine/fitted.ts';
import { OccamError, messageOf, show } from './errors.ts';
import type { Status, Warning } from './values.ts';
import { fromJson, toJson } from './wire/json.ts';
import { writtenLength } from './wire/packed.ts';
import { isObject, type WireRecord } from './wire/types.ts';

const format = 'occam-model';
const version = 1;
/** Whatever rewrites a file's accents rewrites this one too, and so gives itself away. */
const accent = '\u00e9';

/** A model as JSON holds it. docs/library.md describes the format. */
export interface SavedModel {
  format: typeof format;
  version: number;
  accent?: string;
  algorithm: string;
  options: unknown;
  fitted: {
    options: unknown;
    fields: unknown;
    warnings: readonly Warning[];
    status: Status;
  } | null;
}

/** An estimator's whole state: the options of its next fit, and the result of its last. */
export interface State {
  algorithm: string;
  options: WireRecord;
  fitted: Fitted | undefined;
}

/** A string of V8 holds 537 million. The rest is a margin for an estimate. */
const mostCharacters = 520e6;

/** Where JSON.stringify would work for many seconds, and then say "Invalid string length". */
export function requireRoomInString({ algorithm, fitted }: State): void {
  const characters = writtenLength(fitted?.fields);
  if (characters <= mostCharacters) return;
  throw new OccamError(
    'too-large',
    `This ${algorithm} would take about ${Math.round(characters / 1e6)} MB as JSON, and a string holds some 500 MB. ` +
      'Store the object from model.toJSON() with IndexedDB or v8.serialize: load() takes it too.',
  );
}

export function writeSaved({ algorithm, options, fitted }: State): SavedModel {
  const saved = {
    format,
    version,
    accent,
    algorithm,
    options: toJson(options),
    fitted: null,
  } as const;
  if (!fitted) return saved;
  const { warnings, status } = fitted;
  const learned = { options: toJson(fitted.options), fields: toJson(fitted.fields) };
  return { ...saved, fitted: { ...learned, warnings: structuredClone(warnings), status } };
}

function readRecord(json: unknown, name: string): WireRecord {
  if (!isObject(json)) throw new Error(`${name} is ${show(json)}, in place of an object.`);
  return fromJson(json, name) as WireRecord;
}

function isWarning(json: unknown): json is Warning {
  return isObject(json) && typeof json['code'] === 'string' && typeof json['message'] === 'string';
}

const statuses: Status[] = ['running', 'finished', 'converged', 'iteration-limit', 'diverged'];

function readFitted(json: unknown, algorithm: string): Fitted | undefined {
  if (json === null) return undefined;
  const { options, fields, warnings, status: givenStatus } = isObject(json) ? json : ({} as never);
  const status = statuses.find((known) => known === givenStatus);
  if (!Array.isArray(warnings) || !warnings.every(isWarning) || status === undefined) {
    throw new Error('It lacks its warnings or its status.');
  }
  return {
    algorithm,
    options: readRecord(options, 'options'),
    fields: readRecord(fields, 'fields'),
    warnings: structuredClone(warnings),
    status,
  };
}

function composed(json: unknown): unknown {
  if (typeof json === 'string') return json.normalize('NFC');
  if (Array.isArray(json)) return json.map(composed);
  return isObject(json) ? Object.fromEntries(composed(Object.entries(json)) as never) : json;
}

/** Decomposed accents can be put back. Words that went through another encoding are lost. */
function withAccentsAsSaved({
  accent: found = accent,
  ...json
}: Record<string, unknown>): Record<string, unknown> {
  if (found === accent) return json;
  if (found === accent.normalize('NFD')) return composed(json) as typeof json;
  if (!/\P{ASCII}/u.test(JSON.stringify(json))) return json;
  throw new Error('Its accented letters are garbled. Save it and read it as UTF-8.');
}

export function readSaved(source: unknown): State {
  try {
    const isBytes = source instanceof ArrayBuffer || ArrayBuffer.isView(source);
    const text = isBytes ? new TextDecoder().decode(source as BufferSource) : source;
    // trim() also drops the byte-order mark that some editors add.
    const json: unknown = typeof text === 'string' ? JSON.parse(text.trim()) : text;
    if (!isObject(json) || json['format'] !== format || typeof json['algorithm'] !== 'string') {
      throw new Error('It is not an Occam model. Save one with JSON.stringify(model).');
    }
    if (json['version'] !== version) {
      const found = `Its format has version ${show(json['version'])}`;
      const isNewer = typeof json['version'] === 'number' && json['version'] > version;
      const advice = isNewer ? 'Update occam-ml.' : 'The file has been changed.';
      throw new Error(`${found}, and this Occam reads version ${version}. ${advice}`);
    }
    const { algorithm } = json;
    const { options, fitted } = withAccentsAsSaved(json);
    return {
      algorithm,
      options: readRecord(options, 'options'),
      fitted: readFitted(fitted, algorithm),
    };
  } catch (cause) {
    throw new OccamError('bad-model', `Could not load the model. ${messageOf(cause)}`, { cause });
  }
}
