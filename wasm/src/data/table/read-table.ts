import type { Zip } from '../archive.ts';
import { openInput, openText, type Input } from '../input.ts';
import { checkIsText, wrongKind } from '../kind.ts';
import { checkSize, limits } from '../limits.ts';
import { stage, startPace, type Pace } from '../pace.ts';
import { Report } from '../report.ts';
import type { Layout, Source, Table, TableOptions } from '../types.ts';
import { isWorkbook, unpack, type Unpacked } from '../unpack.ts';
import { typeColumns } from './columns.ts';
import { Grid, type Gathered, type Job } from './grid.ts';
import { readJson, readJsonLines } from './json.ts';
import { checkTableOptions, chooseSheet } from './options.ts';

const advice = 'A table can be CSV, TSV, xlsx, JSON or JSON Lines: save it as one of those.';

function findFormat(start: string, name: string): 'csv' | 'json' | 'jsonl' {
  // A header may start with a bracket too, as '[id],name' does.
  const opening = /\.[ct]sv$/i.test(name) ? /^\s*\[?\s*\{\s*"/ : /^\s*(\{\s*["}]|\[\s*[[{"\]\d-])/;
  if (!opening.test(start) && !/\.(nd)?jsonl?$/i.test(name)) return 'csv';
  const [first, second] = start.trimStart().split(/\n\s*/, 2);
  const isLines = /^[[{].*[\]}]$/.test(first.trimEnd()) && Boolean(second) && second[0] !== ',';
  return isLines || (/\.(ndjson|jsonl)$/i.test(name) && !first.startsWith('[')) ? 'jsonl' : 'json';
}

/** Enough of the text to tell how it is laid out, even if its rows are long. */
async function readStart(pieces: AsyncIterator<string>): Promise<string> {
  let start = '';
  while (start.length < 4e6 && start.split('\n', 20).length < 20) {
    const next = await pieces.next();
    if (next.done) break;
    start += next.value;
  }
  return start.replace(/^\ufeff+/, '');
}

async function parse(
  format: Layout['format'],
  start: string,
  more: AsyncIterable<string>,
  job: Job,
  pace: Pace,
): Promise<Gathered> {
  if (format === 'csv') return (await import('./delimited.ts')).readDelimited(start, more, job);
  if (format === 'jsonl') return readJsonLines(start, more, job);
  let whole = start;
  for await (const piece of more) whole += piece;
  return readJson(whole, job, pace);
}

async function fromText(input: Input, job: Job, pace: Pace): Promise<Gathered & Layout> {
  const { title, options, report } = job;
  checkSize(title, input.size, limits.textBytes);
  const text = await openText(input, options.encoding, stage(pace, 0, 0.8));
  const start = await readStart(text.pieces);
  checkIsText(input, start, advice);
  const format = options.delimiter ? 'csv' : findFormat(start, input.name);
  if (format === 'json') checkSize(title, input.size, limits.jsonBytes);
  const gathered = await parse(format, start, text.pieces, job, stage(pace, 0.8, 1));
  if (text.isGarbled())
    report.note('garbled', `Some letters are not valid ${text.encoding}. Check the encoding.`);
  if (text.doubt) report.note('encoding', text.doubt);
  else if (options.encoding === undefined && !text.encoding.startsWith('utf'))
    report.note('encoding', `Read as ${text.encoding}. If letters look wrong, set the encoding.`);
  return { format, ...(!input.pasted && { encoding: text.encoding }), ...gathered };
}

async function fromWorkbook(zip: Zip, job: Job, pace: Pace): Promise<Gathered & Layout> {
  const { title, options, report } = job;
  const { readSheets, mainSheet, cellOfSheet } = await import('./workbook.ts');
  const sheets = await readSheets(zip, job, pace);
  const names = sheets.map(({ name }) => name);
  const { index, ...chosen } = chooseSheet(names, options.sheet, mainSheet(sheets), report);
  const { rows } = sheets[index];
  const grid = new Grid(title, options, report);
  for (let start = 0; start < rows.length; start += 1024) {
    grid.add(rows.slice(start, start + 1024).map((row) => row.map(cellOfSheet)));
    await pace(0.8 + (0.2 * start) / rows.length);
  }
  return { format: 'xlsx', ...chosen, ...grid.finish() };
}

async function gather({ input, zip }: Unpacked, job: Job, pace: Pace): Promise<Gathered & Layout> {
  if (!zip) return fromText(input, job, pace);
  if (isWorkbook(zip)) return fromWorkbook(zip, job, pace);
  const paths = zip.paths.filter((path) => /\.([ct]sv|txt|tab|data?|(nd)?jsonl?)$/i.test(path));
  if (paths.length === 0) throw wrongKind(input, 'a zip with no CSV or JSON file in it', advice);
  const usual = Math.max(
    0,
    paths.findIndex((path) => !/\.txt$/i.test(path)),
  );
  const { index, ...chosen } = chooseSheet(paths, job.options.sheet, usual, job.report);
  const options = { ...job.options, sheet: undefined };
  return { ...(await fromText(zip.open(paths[index]), { ...job, options }, pace)), ...chosen };
}

export async function tableOf(file: Unpacked, options: TableOptions, pace: Pace): Promise<Table> {
  const report = new Report();
  const job = { title: file.input.title, options, report };
  const { rows, raw, ...layout } = await gather(file, job, stage(pace, 0, 0.6));
  const typed = await typeColumns(raw, options, layout.delimiter, report, stage(pace, 0.6, 1));
  return { rows, ...typed, ...report.finish('row'), layout };
}

export async function readTable(source: Source, options: TableOptions = {}): Promise<Table> {
  checkTableOptions(options);
  const pace = startPace(options);
  const file = await unpack(openInput(source, options.name), advice, pace);
  const table = await tableOf(file, options, pace);
  await pace(1);
  return table;
}
