import { randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { limits, readTable } from 'occam-ml/data';
import { describe, expect, test } from 'vitest';
import { expectRejection } from '../support/expect.js';
import {
  codesOf,
  edited,
  utf16,
  utf8,
  valuesOf,
  windows1252,
  xlsx,
  zip,
} from '../support/files.js';
import { oversize } from '../support/limits.js';

const clean =
  'town,price,sold\nZürich,1250.5,2020-03-14\nMálaga,980,2021-11-02\nOslo,,2019-01-30\n';
const expected = {
  town: ['Zürich', 'Málaga', 'Oslo'],
  price: [1250.5, 980, NaN],
  sold: [Date.UTC(2020, 2, 14), Date.UTC(2021, 10, 2), Date.UTC(2019, 0, 30)],
};
const records = [
  { town: 'Zürich', price: 1250.5, sold: '2020-03-14' },
  { town: 'Málaga', price: 980, sold: '2021-11-02' },
  { town: 'Oslo', price: null, sold: '2019-01-30' },
];
const header = Object.keys(expected);
const arrays = records.map(Object.values);
const sheet = [header, ...records.map(({ town, price, sold }) => [town, price, new Date(sold)])];
const byColumn = (shape) =>
  JSON.stringify(
    Object.fromEntries(header.map((name) => [name, shape(records.map((r) => r[name]))])),
  );
const german =
  'town;price;sold\r\nZürich;1.250,50 €;14.03.2020\r\nMálaga;980,00 €;02.11.2021\r\nOslo;;30.01.2019\r\n';

test('a clean file has typed columns and no notes', async () => {
  const table = await readTable(utf8(clean), { name: 'houses.csv' });
  expect(table).toMatchObject({ rows: 3, notes: [], questions: [], leftOut: [] });
  expect(table.columns.map(({ type }) => type)).toEqual(['category', 'number', 'date']);
  expect(table.layout).toEqual({
    format: 'csv',
    encoding: 'utf-8',
    delimiter: ',',
    header: true,
    skipRows: 0,
  });
  expect(valuesOf(table)).toEqual(expected);
});

test.each(
  Object.entries({
    'pasted from a spreadsheet': clean.replaceAll(',', '\t'),
    'a File': new File([clean], 'houses.csv'),
    'an ArrayBuffer': utf8(clean).buffer,
    'a byte-order mark': utf8(`\ufeff${clean}`),
    'UTF-16': utf16(clean.replaceAll(',', '\t')),
    'big-endian UTF-16': utf16(clean).swap16(),
    'German Excel, in Windows-1252': windows1252(german),
    'decomposed accents': clean.normalize('NFD'),
    'old Mac line ends': clean.replaceAll('\n', '\r'),
    'no last line end': clean.trimEnd(),
    'a sep= line': `sep=|\n${clean.replaceAll(',', '|')}`,
    'a title': `House sales\n\n${clean}`,
    'titles padded with commas': `House sales,,\nExported,2024-01-01,\n,,\n${clean}`,
    comments: `# Sales, by town, in francs\n# More\n${clean}`,
    'a total and a remark': `${clean}Total,2230.5,\n\nSource: the registry\n`,
    'a row of units': clean.replace('\n', '\nname,CHF,day\n'),
    'a lone unit': clean.replace('\n', '\n,$,\n'),
    'a sum and an average': `${clean}Sum (3 rows),2230.5,\nAverage,1115.25,\n`,
    'a total in the second column': `${clean},Total,3\n`,
    'a Markdown table': clean.replace('\n', '\n---,---:,---\n').replaceAll(',', ' | '),
    "R's write.table": clean
      .replace(',,', ',NA,')
      .replace(/[a-zA-Z]\p{L}{2,}/gu, '"$&"')
      .replaceAll(',', ' '),
    'a code fence': `\`\`\`csv\n${clean}\`\`\`\n`,
    'full-width digits': clean.replace('980', '９８０'),
    "Python's NaN in JSON": JSON.stringify(records).replace('null', 'NaN'),
    'empty rows': clean.replaceAll('\n', '\n,,\n\n'),
    'an empty column at each side': clean.replace(/^.+$/gm, ',$&,'),
    'stray spaces': clean.replaceAll(',', ' , '),
    'quotes after spaces': clean.replace(/[^,\n]+/g, '"$&"').replaceAll(',', ', '),
    'the header again': clean.replace('Oslo', 'town,price,sold\nOslo'),
    'dollars and thousands': clean.replace('1250.5', '"$1,250.50"').replace('980', '$980'),
    'columns lined up with spaces': clean.replace(',,', ',NA,').replaceAll(',', '   '),
    gzip: gzipSync(clean),
    'a zip': zip({ 'README.txt': 'Hello', 'houses.csv': clean, '__MACOSX/._houses.csv': 'x' }),
    xlsx: xlsx({ Sales: sheet }),
    'xlsx with a title and a cover': xlsx({
      Cover: [['Report']],
      Sales: [['Sales'], [], ...sheet],
    }),
    'xlsx with a hidden sheet first': edited(
      xlsx({ Lists: [header, ...arrays.toReversed()], Sales: sheet }),
      'xl/workbook.xml',
      'name="Lists"',
      '$& state="hidden"',
    ),
    'xlsx with a chart for a sheet': edited(
      xlsx({ Chart: [], Sales: sheet }),
      'xl/_rels/workbook.xml.rels',
      '/worksheet"',
      '/chartsheet"',
    ),
    'JSON records': JSON.stringify(records, null, 2),
    'JSON arrays': JSON.stringify([header, ...arrays]),
    'JSON in a wrapper': JSON.stringify({ count: 3, result: { items: records } }),
    'JSON columns': byColumn((values) => values),
    "pandas's default JSON": byColumn((values) => ({ ...values })),
    "pandas's split JSON": JSON.stringify({ columns: header, index: [0, 1, 2], data: arrays }),
    'JSON Lines': records.map((record) => JSON.stringify(record)).join('\r\n'),
  }),
)('%s reads the same as a clean file', async (_, source) => {
  expect(valuesOf(await readTable(source))).toEqual(expected);
});

describe('the layout', () => {
  test('a file with no header keeps its first row, and says so', async () => {
    const table = await readTable('5.1,3.5,setosa\n4.9,3,setosa\n');
    expect(valuesOf(table)['column 1']).toEqual([5.1, 4.9]);
    expect(codesOf(table)).toEqual(['no-header']);
  });

  test.each([
    ['a,a,a (2),\n1,2,3,4\n', ['a', 'a (3)', 'a (2)', 'column 4']],
    ['land,2019,2020\nPeru,3,4\nChad,5,6\n', ['land', '2019', '2020']],
    ['land,2020-01-31,2020-02-29\nPeru,3,4\n', ['land', '2020-01-31', '2020-02-29']],
    ['who,say,n\nAnn,yes, no,1\nBo,no,2\nCy,yes,3\n', ['who', 'say', 'n']],
    ['"x" "y"\n"1" "a b" "c"\n"2" "d" "e"\n', ['column 1', 'x', 'y']],
    [',value\n0,3\n1,4\n', ['column 1', 'value']],
    ['x,y\nfirst,1,2\nsecond,3,4\n', ['column 1', 'x', 'y']],
    ['__proto__,<b>x</b>\n1,2\n', ['__proto__', '<b>x</b>']],
    ['price\n1,5\n2,25\n', ['price']],
    ['Sales, 2020\nx;y\n1,5;2\n3,5;4\n', ['x', 'y']],
    ['[id],n\n1,2\n', ['[id]', 'n']],
    ['[{"a":{"b":1}},{"c":[1,2]}]', ['a.b', 'c']],
  ])('%j has the columns %j', async (text, names) => {
    expect((await readTable(text)).columns.map(({ name }) => name)).toEqual(names);
  });

  test('every row is kept or counted', async () => {
    const table = await readTable('Title\na,b\n1,2\n\n3,4,5\n6\n7,8\n9,9\n');
    expect(valuesOf(table)).toEqual({ a: [1, 6, 7, 9], b: [2, NaN, 8, 9] });
    expect(table.leftOut.map(({ count }) => count)).toEqual([1, 1, 1]);
    expect(table.notes.map(({ message }) => message).join()).toContain("row 5, '3'");
    const lines = await readTable('{"a":1}\n{"a":\n{"a":3}\n');
    expect(lines).toMatchObject({ rows: 2, leftOut: [{ reason: 'not JSON', count: 1 }] });
  });

  test('a word among the first row’s numbers does not make it a row of units', async () => {
    const table = await readTable('who,town,mark\nAnn,Oslo,absent\nBo,Rome,2\nCy,Bern,3\n');
    expect(table).toMatchObject({ rows: 3, leftOut: [] });
  });

  test('an old encoding, which may be misjudged, is named', async () => {
    expect(codesOf(await readTable(windows1252(clean)))).toEqual(['encoding']);
  });

  // Each is 'town' and a name, as Python's codecs write it.
  test.each([
    ['windows-1250', 'Plzeň', [0x50, 0x6c, 0x7a, 0x65, 0xf2]],
    ['windows-1250', 'Łódź', [0xa3, 0xf3, 0x64, 0x9f]],
    ['windows-1251', 'Омск', [0xce, 0xec, 0xf1, 0xea]],
  ])(
    'a short table in %s says that it is in doubt, and offers %s',
    async (encoding, town, bytes) => {
      const file = Uint8Array.from([...utf8('town,n\n'), ...bytes, ...utf8(',1\n')]);
      const [{ message }] = (await readTable(file)).notes;
      expect(message).toMatch(/not UTF-8, and has too few words/);
      expect(message).toMatch(new RegExp(`${encoding}[^']*'${town}'`));
      const told = await readTable(file, { encoding });
      expect([valuesOf(told).town, told.notes]).toEqual([[town], []]);
    },
  );

  test('Cyrillic is not taken for Hebrew, and plenty of it leaves no doubt', async () => {
    const windows1251 = (text) =>
      Uint8Array.from(text, (letter) => letter.charCodeAt(0) - (letter > '~' ? 0x350 : 0));
    const short = await readTable(windows1251('Город;Цена\r\nМосква;10'));
    expect(valuesOf(short)).toEqual({ Город: ['Москва'], Цена: [10] });
    const sentence = 'он сказал что это не так и что они не пойдут на работу в понедельник';
    const long = await readTable(windows1251(`n;text\n1;${sentence}\n2;${sentence}\n`));
    expect(long.notes.map(({ message }) => message).join()).toMatch(/^Read as windows-1251/);
  });

  test('a path in place of the text is named as one', async () => {
    await expectRejection(readTable('data/sales.csv'), 'bad-input', 'looks like a path');
    expect((await readTable('file\nsales.csv')).rows).toBe(1);
  });

  test('long ids in JSON keep their digits', async () => {
    const table = await readTable('[{"id":1234567890123456789,"x":0.12345678901234566}]');
    expect(valuesOf(table)).toEqual({ id: ['1234567890123456789'], x: [0.12345678901234566] });
  });

  test('in a workbook, a time has no day, and a formula with no result is told of', async () => {
    const cells = '<c r="A2" s="1"><v>0.5</v></c><c r="B2"><f>A2*2</f><v/></c>';
    const book = edited(
      xlsx({ A: [['at', 'twice'], []] }),
      'xl/worksheets/sheet0.xml',
      '<row r="2">',
      `$&${cells}`,
    );
    const table = await readTable(book);
    expect(valuesOf(table)).toEqual({ at: ['12:00:00'], twice: [null] });
    expect(codesOf(table)).toEqual(['formulas']);
  });

  test('a stray quote swallows no rows', async () => {
    const commas = await readTable(
      'n,say\n1,"open\n2,"a ""b"", c"\n3,"x \\"y\\", z"\n4,"two\nlines"\n',
    );
    expect(valuesOf(commas).say).toEqual(['"open', 'a "b", c', 'x "y", z', 'two\nlines']);
    const tabs = await readTable('n\tsay\n1\t"open\n2\tshut"\n3\t"two\nlines"\n4\t"said"');
    expect(valuesOf(tabs).say).toEqual(['"open', 'shut"', 'two\nlines', '"said"']);
  });

  test('cells that span the pieces of a long file, and a late accent, come through', async () => {
    const note = `${'word '.repeat(40)}\r\n"quoted", end`;
    const row = `1,"${note.replaceAll('"', '""')}"\r\n`;
    const table = await readTable(windows1252(`n,note\r\n${row.repeat(4000)}2,crème brûlée\r\n`));
    expect(table.rows).toBe(4001);
    expect(new Set(table.columns[1].values)).toEqual(
      new Set([note.replace('\r', ''), 'crème brûlée']),
    );
  });

  test('each finding can be overridden', async () => {
    const options = { encoding: 'windows-1251', delimiter: ';', header: false, skipRows: 1 };
    const table = await readTable(Buffer.from('x\na,b;\xe4\xe0\n', 'latin1'), options);
    expect(valuesOf(table)).toEqual({ 'column 1': ['a,b'], 'column 2': ['да'] });
    expect(table.layout).toEqual({ format: 'csv', ...options });
    expect(codesOf(await readTable(windows1252(clean), { encoding: 'utf-8' }))).toEqual([
      'garbled',
    ]);
  });

  test('the sheets are listed, and one can be chosen', async () => {
    const book = xlsx({ Sales: sheet, Staff: [['age'], [41]] });
    const table = await readTable(book);
    expect(table.layout).toMatchObject({ sheets: ['Sales', 'Staff'], sheet: 'Sales' });
    expect(codesOf(table)).toEqual(['sheets']);
    for (const wanted of ['Staff', 1])
      expect(valuesOf(await readTable(book, { sheet: wanted }))).toEqual({ age: [41] });
    await expectRejection(readTable(book, { sheet: 2 }), 'bad-option', /'Staff'/);
  });
});

describe('refusals', () => {
  const claiming = (size) => {
    const bytes = Buffer.from(zip({ 'a.csv': randomBytes(400_000) }));
    bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
    return bytes;
  };
  const megabyte = gzipSync(Buffer.alloc(1e6, '1\n'));

  test.each([
    ['nothing', '', 'bad-input', /empty/],
    ['a header alone', 'a,b\n', 'bad-input', /no rows/],
    ['a PDF', '%PDF-1.7\n', 'bad-input', /PDF/],
    ['a picture', Buffer.from('\x89PNG\r\n', 'latin1'), 'bad-input', /image/],
    ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'bad-input', /\.xls/],
    ['a web page', '<!DOCTYPE html><table>', 'bad-input', /web page/],
    ['a Word file', zip({ 'word/document.xml': '' }), 'bad-input', /Word/],
    ['other bytes', Uint8Array.from({ length: 999 }, (_, i) => i * 7), 'bad-input', /binary/],
    ['half a workbook', xlsx({ Sales: sheet }).slice(0, 300), 'bad-input', /damaged/],
    ['half a gzip', gzipSync(clean).subarray(0, 50), 'bad-input', /damaged/],
    ['broken JSON', '[{"a":1},', 'bad-input', /not valid JSON/],
    ['a number', 7, 'bad-input', /must be bytes/],
    ['deep JSON', '['.repeat(1e5), 'too-large', /64 nested/],
    ['too many bytes', oversize('a\n1', limits.textBytes + 1), 'too-large', /limit is 500 MB/],
    ['too many columns', `${'1,'.repeat(limits.columns)}1`, 'too-large', /columns/],
    ['a zip that would inflate too far', claiming(3e8), 'too-large', /unzipped/],
    [
      'a gzip that inflates too far',
      Buffer.concat(Array(260).fill(megabyte)),
      'too-large',
      /unzipped/,
    ],
    [
      'a far corner of a sheet',
      xlsx({ A: '<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>' }),
      'too-large',
      /cells/,
    ],
  ])('%s', async (_, source, code, words) => {
    await expectRejection(readTable(source), code, words);
  });

  test.each([
    { sep: ';' },
    { header: 'yes' },
    { encoding: 'klingon' },
    { columns: { a: { type: 'int' } } },
  ])('the options %j', async (options) => {
    await expect(readTable(utf8(clean), options)).rejects.toMatchObject({ code: 'bad-option' });
  });
});

test('progress rises to 1, and a signal cancels', async () => {
  const text = `a,b\n${'1.5,word\n'.repeat(60_000)}`;
  const shares = [];
  await readTable(text, { onProgress: (share) => shares.push(share) });
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
  const stop = new AbortController();
  const reading = readTable(text, { signal: stop.signal, onProgress: () => stop.abort() });
  await expect(reading).rejects.toMatchObject({ name: 'AbortError', code: 'aborted' });
});
