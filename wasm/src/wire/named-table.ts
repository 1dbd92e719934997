import { OccamError, show } from '../errors.ts';
import { requireRoom } from './numbers.ts';
import { columnsOf, type RawColumn } from './raw-columns.ts';
import { toTexts } from './texts.ts';
import type { WireRecord } from './types.ts';

/** In the order of the enums of tables/named_table.h. */
const types = ['number', 'category', 'date', 'text'];
const reading = { word: 0, number: 1, date: 2, gap: 3, unusable: 4 };

const decimal = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
const isoDate = /^\d{4}-\d\d-\d\d(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[-+]\d\d:\d\d)?)?$/;
const gapWord = /^(?:#?n\/?a|nan|null|none|missing|[-?.])$/i;

function read(word: string): [reading: number, value: number] {
  if (decimal.test(word) && Number.isFinite(Number(word))) return [reading.number, Number(word)];
  const [match, time = '00:00', zone = 'Z'] = isoDate.exec(word) ?? [];
  const date = match ? Date.parse(`${word.slice(0, 10)}T${time}${zone}`) : NaN;
  // Some engines take 30 February for a day in March, and others refuse it.
  const day = word.slice(0, 10);
  if (!Number.isNaN(date) && new Date(day).toJSON()?.startsWith(day)) return [reading.date, date];
  return [gapWord.test(word) ? reading.gap : reading.word, 0];
}

/** The distinct strings of a table, each with what it could stand for. */
class Words {
  readonly list: string[] = [];
  readonly readings: number[] = [];
  readonly values: number[] = [];
  readonly #codes = new Map<unknown, number>();

  /** NaN for a gap. */
  codeOf(cell: unknown): number {
    let code = this.#codes.get(cell);
    if (code === undefined) this.#codes.set(cell, (code = this.#add(cell)));
    return code;
  }

  #add(cell: unknown): number {
    if (isGap(cell)) return NaN;
    const isUsable = typeof cell === 'number' ? Number.isFinite(cell) : isScalar(cell);
    let word =
      cell instanceof Date ? cell.toISOString() : isUsable ? String(cell).trim() : show(cell);
    if (word === '') return NaN;
    if (/^(?:true|false)$/i.test(word)) word = word.toLowerCase();
    const [kind, value] = isUsable || cell instanceof Date ? read(word) : [reading.unusable, 0];
    this.readings.push(kind);
    this.values.push(value);
    return this.list.push(word) - 1;
  }
}

function isScalar(cell: unknown): cell is string | boolean | bigint {
  return typeof cell === 'string' || typeof cell === 'boolean' || typeof cell === 'bigint';
}

function isGap(cell: unknown): boolean {
  return cell === null || cell === undefined || Number.isNaN(cell instanceof Date ? +cell : cell);
}

/** Strings are text if they are mostly different and average three words, or are long. */
function guessType(codes: Float64Array, words: Words): string {
  const seen = new Set<number>();
  let present = 0;
  for (let row = 0; row < codes.length; row++) {
    const code = codes[row] | 0;
    if (Number.isNaN(codes[row]) || words.readings[code] === reading.gap) continue;
    seen.add(code);
    present++;
  }
  const distinct = [...seen];
  const all = (kind: number): boolean => distinct.every((code) => words.readings[code] === kind);
  if (all(reading.number)) return 'number';
  if (all(reading.date)) return 'date';
  const mean = (size: (word: string) => number): number =>
    distinct.reduce((sum, code) => sum + size(words.list[code]), 0) / distinct.length;
  // Chinese, Japanese and Thai have no spaces, and about two characters to a word.
  const wordCount = mean(
    (word) =>
      word.match(/[\u0e00-\u0e7f\u3040-\u9fff]{1,2}|[^\s\u0e00-\u0e7f\u3040-\u9fff]+/g)!.length,
  );
  const isVaried = distinct.length > Math.min(present / 2, 100);
  return wordCount >= 8 || (wordCount >= 3 && isVaried) ? 'text' : 'category';
}

function isPlain({ values }: RawColumn): boolean {
  for (let row = 0; row < values.length; row++) {
    if (!Number.isFinite(values[row]) && !isGap(values[row])) return false;
  }
  return true;
}

/** Packs `readTable`'s result, or rows as objects or arrays, as a NamedTable of the core. */
export function toNamedTable(value: unknown, path: string): WireRecord {
  const { rows, columns } = columnsOf(value, path);
  const cols = columns.length;
  requireRoom(path, rows, cols);
  const data = new Float64Array(rows * cols);
  const words = new Words();
  const isCoded = Int32Array.from(columns, (column) => Number(!isPlain(column)));
  const cells = new Float64Array(rows);
  const typeCodes = Int32Array.from(columns, ({ name, type, values }, j) => {
    for (let i = 0; i < rows; i++) {
      const cell = values[i];
      cells[i] = isCoded[j] ? words.codeOf(cell) : typeof cell === 'number' ? cell : NaN;
      data[i * cols + j] = cells[i];
    }
    const code = types.indexOf(type ?? (isCoded[j] ? guessType(cells, words) : 'number'));
    if (code >= 0) return code;
    const message = `The column ${show(name)} has the type ${show(type)}. The types are ${types.join(', ')}.`;
    throw new OccamError('bad-input', message);
  });
  const names = columns.map(({ name }) => name);
  return {
    names: toTexts(names, `The column names of ${path}`, true),
    types: typeCodes,
    isCoded,
    words: toTexts(words.list, path, true),
    readings: Int32Array.from(words.readings),
    values: Float64Array.from(words.values),
    cells: { $: 'matrix', rows, cols, data },
  };
}
