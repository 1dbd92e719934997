import type { Column, ColumnOptions, Table } from 'occam-ml/data';
import type { Role } from './setting.ts';

/** What the dialog is told of a table, which itself stays in the worker. */

/** Counting stops here. */
const manyValues = 100;

export interface ColumnPreview
  extends Pick<Column, 'name' | 'type' | 'missing'>, Omit<ColumnOptions, 'type'> {
  /** Its first values, as text. A category's are all different. */
  first: string[];
  distinct: number;
  /** It seems only to number the rows. */
  isId: boolean;
}

export interface Preview extends Omit<Table, 'columns'> {
  columns: ColumnPreview[];
}

/** The names of the columns chosen, by role. */
export type Picks = Record<string, string[]>;

export function isGap(value: number | string | null): boolean {
  return value === null || (typeof value === 'number' && !Number.isFinite(value));
}

export function textOf({ type }: Column, value: number | string | null): string {
  if (isGap(value)) return '–';
  if (type !== 'date') return String(value);
  return new Date(value!)
    .toISOString()
    .replace(/(T00:00)?(:00)?\.\d+Z$/, '')
    .replace('T', ' ');
}

export function clipped(text: string, length = 40): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

export function suits({ kind }: Role, { type }: Pick<Column, 'type'>): boolean {
  const isNumeric = type === 'number' || type === 'date';
  return kind === 'class' || isNumeric === (kind !== 'text');
}

function distinctIn({ values }: Column): (number | string | null)[] {
  const seen = new Set<number | string | null>();
  for (let row = 0; row < values.length && seen.size < manyValues; row++) {
    if (!isGap(values[row])) seen.add(values[row]);
  }
  return [...seen];
}

function isId({ name, type, values }: Column): boolean {
  if (/(^|[^a-z])(p?id|index|row|unnamed)($|[^a-z])/i.test(name) || /[a-z]I[dD]$/.test(name))
    return true;
  const start = values[0] === 0 ? 0 : 1;
  return type === 'number' && values.every((value, row) => value === start + row);
}

export function previewOf(table: Table): Preview {
  const columns = table.columns.map((column) => {
    const distinct = distinctIn(column);
    const shown = column.type === 'category' ? distinct : column.values;
    const first = Array.from<number | string | null, string>(shown.slice(0, 6), (value) =>
      clipped(textOf(column, value)),
    );
    return { ...column, values: undefined, first, distinct: distinct.length, isId: isId(column) };
  });
  return { ...table, columns };
}
