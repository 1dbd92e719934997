import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { limits } from '../../wasm/src/data/limits.ts';
import { readMail } from '../../wasm/src/data/mail/read-mail.ts';
import { readTable } from '../../wasm/src/data/table/read-table.ts';
import { codesOf, xlsx, zip } from '../support/files.js';

// A file that reaches one of these takes a minute to read, so here they are lower.
vi.mock('../../wasm/src/data/limits.ts', async (original) => {
  const real = await original();
  const lower = { cells: 60, messages: 12, messageBytes: 500, inflatedBytes: 20_000 };
  return { ...real, limits: { ...real.limits, ...lower } };
});

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const message = (number) => `From: a@example.com\nSubject: Lunch ${number}\n\nToday?\n`;
const mailbox = (messages) =>
  messages.map((each) => `From a Mon Jan  4 10:00:00 2021\n${each}\n`).join('');
const padded = (bytes) => 'a\n'.padEnd(bytes, '1'.repeat(998) + '\n');
const records = (cells) => times(Math.ceil(cells / 3), (a) => ({ a, b: 1, c: 2 }));
const rows = (cells) => records(cells).map(Object.values);

test.each([
  ['cells', 'CSV', (cells) => readTable(['a,b,c', ...rows(cells)].join('\n'))],
  ['cells', 'JSON records', (cells) => readTable(JSON.stringify(records(cells)))],
  [
    'cells',
    'JSON Lines',
    (cells) =>
      readTable(
        records(cells)
          .map((each) => JSON.stringify(each))
          .join('\n'),
      ),
  ],
  [
    'cells',
    'JSON columns with numbered rows',
    (cells) => readTable(JSON.stringify({ a: Object.fromEntries(times(cells, (i) => [i, i])) })),
  ],
  ['cells', 'a workbook', (cells) => readTable(xlsx({ Sheet: rows(cells) }))],
  ['messages', 'a mailbox', (count) => readMail(mailbox(times(count, message)))],
  [
    'messages',
    'a zip',
    (count) => readMail(zip(Object.fromEntries(times(count, (i) => [`${i}.eml`, message(i)])))),
  ],
  ['inflatedBytes', 'a zip', (bytes) => readTable(zip({ 'a.csv': padded(bytes) }))],
  ['inflatedBytes', 'a gzip', (bytes) => readTable(gzipSync(padded(bytes)))],
])('the limit on %s holds for %s', async (name, _kind, read) => {
  await expect(read(limits[name])).resolves.toHaveProperty('notes');
  await expect(read(limits[name] + 1)).rejects.toMatchObject({ code: 'too-large' });
});

test('a message that is too large for a mailbox is left out, and counted', async () => {
  const read = (bytes) => readMail(mailbox([message(1).padEnd(bytes, 'a'), message(2)]));
  // The line that ends a message counts with it.
  const [within, past] = [await read(limits.messageBytes - 1), await read(limits.messageBytes)];
  expect([within.texts.length, past.texts.length]).toEqual([2, 1]);
  expect(codesOf(past).length).toBe(codesOf(within).length + 1);
});
