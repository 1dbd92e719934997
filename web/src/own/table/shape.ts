import { randomUniform } from 'occam-ml';
import type { Column, Table } from 'occam-ml/data';
import type { Imported } from '../../compute/reader.ts';
import { count, whole } from '../../format.ts';
import { classing, type Classing } from './classes.ts';
import { clipped, isGap, suits, textOf, type Picks } from './preview.ts';
import {
  fewestRows,
  type Columns,
  type Field,
  type Fields,
  type Needs,
  type Outline,
  type Role,
} from './setting.ts';

/** From a table to what a lab needs of it. Every row that does not get there is counted. */

interface Chosen {
  name: string;
  role: Role;
  column: Column;
}

const day = 86_400_000;
const year = 365.2425 * day;

/** Its square would not be finite, in the sums that every model makes. */
const tooLarge = 1e100;

const maxNotes = 40;

/** A sample keeps this many of each class, however rare. */
const fewestOfClass = 5;

function listed(names: string[]): string {
  const quoted = names.slice(0, 4).map((name) => `“${clipped(name)}”`);
  return quoted.join(', ') + (names.length > 4 ? ' or others' : '');
}

function chosenIn(table: Table, { roles }: Needs, picks: Picks): Chosen[] {
  const chosen = Object.entries(roles).flatMap(([name, role]) => {
    const [fewest, most] = role.count ?? [1, 1];
    const kind = role.kind === 'class' ? '' : ` of ${role.kind === 'text' ? 'text' : 'numbers'}`;
    const { length } = picks[name];
    if (length < fewest)
      throw new Error(
        `“${role.label}” needs ${count(fewest, 'column')}${kind}, and has ${length}.`,
      );
    if (length > most) throw new Error(`“${role.label}” takes at most ${count(most, 'column')}.`);
    return picks[name].map((picked) => {
      const column = table.columns.find((each) => each.name === picked && suits(role, each));
      if (!column) throw new Error(`There is no column${kind} called “${picked}”.`);
      return { name, role, column };
    });
  });
  const used = chosen.filter(({ role }) => role.kind !== 'time').map(({ column }) => column.name);
  const twice = used.find((name, place) => used.indexOf(name) < place);
  if (twice) throw new Error(`“${twice}” is chosen twice. Choose another column for one of them.`);
  return chosen;
}

/** Says so where a role is full, and the table has more columns that would suit it. */
function crowdedOut({ columns }: Table, { roles }: Needs, picks: Picks): string[] {
  const used = new Set(Object.values(picks).flat());
  return Object.entries(roles).flatMap(([name, role]) => {
    const most = role.count?.[1] ?? 1;
    const spare = columns.filter((each) => suits(role, each) && !used.has(each.name)).length;
    if (most < 2 || picks[name].length < most || spare === 0) return [];
    return `This lab takes ${most} features, so ${count(spare, 'other column is', 'other columns are')} not used.`;
  });
}

function completeRows(table: Table, chosen: Chosen[]): { rows: number[]; gapped: string[] } {
  const hasGap = new Uint8Array(table.rows);
  const gapped = chosen.filter(({ column: { values } }) => {
    let isGapped = false;
    for (let row = 0; row < values.length; row++) {
      if (!isGap(values[row])) continue;
      hasGap[row] = 1;
      isGapped = true;
    }
    return isGapped;
  });
  const rows: number[] = [];
  hasGap.forEach((isGapped, row) => isGapped || rows.push(row));
  return { rows, gapped: gapped.map(({ column }) => column.name) };
}

/** The same sample each time, in the table's order. */
function sampled(rows: number[], size: number, classes: Classing | undefined): number[] {
  if (rows.length <= size) return rows;
  const lots = randomUniform({ rows: rows.length, cols: 1, randomState: 0 }).data;
  const luckiest = classes?.classes.map((): number[] => []) ?? [];
  rows.forEach((row, place) => {
    const few = classes && luckiest[classes.classOf(row)];
    if (!few || lots[place] >= lots[few[fewestOfClass - 1]]) return;
    few.push(place);
    few.sort((a, b) => lots[a] - lots[b]).splice(fewestOfClass);
  });
  for (const place of luckiest.flat()) lots[place] = -1;
  const highest = lots.toSorted()[size - 1];
  return rows.filter((_, place) => lots[place] <= highest).slice(0, size);
}

function rangeOf(values: number[]): Pick<Field, 'min' | 'max'> {
  return {
    min: values.reduce((a, b) => Math.min(a, b)),
    max: values.reduce((a, b) => Math.max(a, b)),
  };
}

/** Dates become years, or days if they span less than three years. */
function numbersOf(column: Column, rows: number[], role: Role): [name: string, values: number[]] {
  const values = rows.map((row) => column.values[row] as number);
  const name = clipped(column.name, 60);
  const { min, max } = rangeOf(values);
  if (min === max && role.kind === 'number')
    throw new Error(`“${name}” is the same in every row used. Choose a column that varies.`);
  if (Math.max(-min, max) > tooLarge || (min < max && max - min < 1 / tooLarge))
    throw new Error(`“${name}” has numbers too large or too small to work with. Rescale it.`);
  if (column.type !== 'date') return [name, values];
  if (max - min > 3 * year) return [`${name} (year)`, values.map((time) => 1970 + time / year)];
  const start = day * Math.floor(min / day);
  const days = values.map((time) => (time - start) / day);
  return [`${name} (days after ${textOf(column, start)})`, days];
}

function readingNotes({ notes }: Table, isUsed: (name: string) => boolean): string[] {
  const said = notes
    .filter(({ column }) => !column || isUsed(column))
    .map(({ message }) => message);
  const more = `${count(said.length - maxNotes, 'more note is', 'more notes are')} in the preview.`;
  return said.length > maxNotes ? [...said.slice(0, maxNotes), more] : said;
}

function summaryOf(used: number, { rows, leftOut }: Table): string {
  const all = leftOut.reduce((sum, each) => sum + each.count, rows);
  return used === all ? `All ${count(all, 'row')}` : `${whole(used)} of ${count(all, 'row')}`;
}

export function wholeTable(table: Table): Imported<Outline, Table> {
  const columns = table.columns.map(({ name, type, missing }) => ({ name, type, missing }));
  return {
    about: { rows: table.rows, columns },
    content: table,
    summary: `${summaryOf(table.rows, table)} and ${count(columns.length, 'column')}`,
    notes: readingNotes(table, () => true),
  };
}

/** `remarks` are the notes that come of the choice of columns. Throws if the choice will not do. */
export function shape(
  table: Table,
  needs: Needs,
  picks: Picks,
): Imported<Fields, Columns<string, number | string>> & { remarks: string[] } {
  const { minRows = fewestRows, maxRows } = needs;
  const chosen = chosenIn(table, needs, picks);
  const { rows: complete, gapped } = completeRows(table, chosen);
  const remarks: string[] = [];
  if (gapped.length > 0) {
    const lost = count(table.rows - complete.length, 'row was', 'rows were');
    remarks.push(`${lost} left out for a gap in ${listed(gapped)}.`);
  }
  if (complete.length < minRows) {
    const shortage = `This lab needs at least ${minRows} rows, and has ${complete.length}.`;
    throw new Error([shortage, ...remarks].join(' '));
  }
  const classings = chosen.map(({ role, column }) =>
    role.kind === 'class' ? classing(column, complete, role) : undefined,
  );
  const rows = sampled(complete, maxRows, classings.find(Boolean));
  if (rows.length < complete.length) {
    const everyClass = classings.some(Boolean) ? ', with some of every class,' : '';
    remarks.push(
      `This lab takes ${count(maxRows, 'row')}, so a random sample${everyClass} was drawn and ${whole(complete.length - maxRows)} were left out.`,
    );
  }
  remarks.push(...classings.flatMap((each) => each?.note ?? []));
  remarks.push(...crowdedOut(table, needs, picks));
  const times = chosen.find(({ role }) => role.kind === 'time')?.column.values;
  if (times) rows.sort((a, b) => (times[a] as number) - (times[b] as number));

  const byRole = <Item>(): Record<string, Item[]> =>
    Object.fromEntries(Object.keys(needs.roles).map((name) => [name, []]));
  const [fields, content] = [byRole<Field>(), byRole<(number | string)[]>()];
  chosen.forEach(({ name, role, column }, place) => {
    const { classes = [], classOf } = classings[place] ?? {};
    if (role.kind === 'text' || classOf) {
      fields[name].push({ name: clipped(column.name, 60), min: 0, max: 0, classes });
      content[name].push(rows.map((row) => classOf?.(row) ?? column.values[row]!));
      return;
    }
    const [title, values] = numbersOf(column, rows, role);
    fields[name].push({ name: title, ...rangeOf(values), classes });
    content[name].push(values);
  });
  const isUsed = (name: string): boolean => chosen.some(({ column }) => column.name === name);
  return {
    about: { rows: rows.length, fields },
    content,
    summary: summaryOf(rows.length, table),
    notes: [...remarks, ...readingNotes(table, isUsed)],
    remarks,
  };
}
