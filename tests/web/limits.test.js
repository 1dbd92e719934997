import { deflateSync } from 'node:zlib';
import { describeColumns, init } from 'occam-ml';
import { readTable } from 'occam-ml/data';
import { beforeAll, expect, test, vi } from 'vitest';
import { readPhoto } from '../../web/labs/k-means/read-photo.ts';
import { readOwnRatings } from '../../web/labs/movie-recommender/own-ratings.ts';
import { readPhotos } from '../../web/labs/photo-detector/own-photos.ts';
import { readOwnMail } from '../../web/labs/spam-filter/own-mail.ts';
import { readFiles } from '../../web/labs/speech/recordings.ts';
import { poseProblem } from '../../web/labs/workbench/problem.ts';
import { readEmbed } from '../../web/src/embed/description.ts';
import { saveState } from '../../web/src/session/saved-state.ts';
import { initialState } from '../../web/src/frame/state.ts';
import { readImage } from '../../web/src/own/image.ts';
import { readOwn } from '../../web/src/own/link.ts';
import { holdOwn, loadOwn } from '../../web/src/own/pack.ts';
import { shape } from '../../web/src/own/table/shape.ts';
import { limitsUnder, oversize } from '../support/limits.js';
import { everyLab, sessionAt } from './support/labs.js';

// In place of opening its dialog, a lab's offer of a table says what it needs.
vi.mock('../../web/src/own/table/read.ts', () => ({ readOwnTable: (_file, needs) => needs }));

beforeAll(async () => {
  openAnyPhoto();
  await init();
});

const reading = { signal: new AbortController().signal, progress() {} };
const labs = Object.fromEntries(everyLab);
const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const isTaken = (id, params) => readEmbed(params, labs[id]).ignored.length === 0;
const takesText = (id, name) => (size) => isTaken(id, `${name}=${'a'.repeat(size)}`);
const takesList = (id, name, item) => (count) =>
  isTaken(id, `${name}=${times(count, () => item).join('_')}`);
const changes = (count) => times(count, (step) => `rate.${step}=0.1`).join('&');

/** Whether work is let through, given the words with which it is refused. */
const passes = (work, refusal) =>
  (async () => work())().then(
    () => true,
    (error) => (expect(error.message).toMatch(refusal), false),
  );

/** Stands in for a browser, in which every photo is grey, and of one size. */
function openAnyPhoto(width = 40, height = 40) {
  const context = {
    fillRect() {},
    drawImage() {},
    getImageData: (_x, _y, across, down) => ({
      width: across,
      height: down,
      data: new Uint8Array(4 * across * down),
    }),
  };
  vi.stubGlobal('createImageBitmap', async () => ({ width, height, close() {} }));
  vi.stubGlobal(
    'OffscreenCanvas',
    class {
      getContext = () => context;
    },
  );
}

/** And for one in which a sound file is the number of seconds that it lasts. */
const soundOf = (seconds) => new File([String(seconds)], 'yes_ann.wav');

async function decodeAudioData(bytes) {
  const duration = Number(Buffer.from(bytes));
  const samples = new Float32Array(16_000 * duration).fill(1, 0, 1);
  return { duration, numberOfChannels: 1, getChannelData: () => samples };
}

function takesSounds(files, refusal) {
  vi.stubGlobal(
    'OfflineAudioContext',
    class {
      decodeAudioData = decodeAudioData;
    },
  );
  return passes(() => readFiles(files, reading), refusal);
}

/** For each limit: whether something of a given size is taken whole. */
const takes = {
  "Characters in a link's params": (size) => isTaken('k-means', 'v=1'.padEnd(size, '&')),
  'Characters of own data in a link': (size) => {
    const head = btoa(JSON.stringify({ name: '', summary: '', notes: [] }));
    return readOwn(`1.${head}.`.padEnd(size, ' '), { isAbout: () => true }) !== undefined;
  },
  'That data, once unpacked': async (size) => {
    const own = holdOwn('zeros', { about: {}, content: 0, summary: '' });
    const bytes = Buffer.concat([Buffer.from(await own.packed.arrayBuffer())], size);
    const packed = new Blob([deflateSync(bytes)]);
    return passes(() => loadOwn({ ...own, packed, isCompressed: true }), 'damaged');
  },
  'Changes in mid-run': (count) => isTaken('neural-network', changes(count)),
  'Drawn points': (count) => isTaken('k-means', `drawn=${times(count, () => '1.1.0').join('_')}`),
  'Characters in a typed message': takesText('spam-filter', 'message'),
  'Characters in a sentence to translate': takesText('translation', 'sentence'),
  'Characters in a word to look up': takesText('translation', 'word'),
  'Characters in a string for the SVM': takesText('svm', 'typed'),
  'Characters in a search for films': takesText('movie-recommender', 'query'),
  'Characters in a class of photos': takesText('photo-detector', 'name'),
  "Characters in a recording's label": takesText('speech', 'word'),
  'Weights set by hand': takesList('neural-network', 'edits', '0_0_0_0_1'),
  'Points of a drawn digit': takesList('neural-network', 'strokes', '1_1_0'),
  'Points of a drawn track': takesList('driving', 'points', '1_1'),
  'Moves driven by hand': (count) => isTaken('driving', `moves=${'4'.repeat(count)}`),
  'Films rated': (count) =>
    isTaken('movie-recommender', `mine=${times(count, (i) => `${i + 1}_4`).join('_')}`),
  'Boxes drawn on photos': (count) =>
    isTaken('photo-detector', `coinsMarks=${times(count, () => '0_0_9_9_30_30').join('_')}`),
  "Characters in an embed's title": (size) => isTaken('svm', `embed.title=${'a'.repeat(size)}`),
  'Characters in its instructions': (size) =>
    isTaken('svm', `embed.instructions=${'a'.repeat(size)}`),
  'Characters in a compact state': (size) => {
    const stateOf = (id, options) =>
      saveState(sessionAt(id, labs['neural-network'], changes(9)), options);
    const id = 'a'.repeat(size - JSON.stringify(stateOf('')).length);
    return stateOf(id, { compact: true }).params === stateOf(id).params;
  },
  "A photo's file": async (size) => {
    const file = oversize('', size);
    const isRead = await passes(() => readImage(file, 1e4), 'MB');
    expect(await passes(() => readPhotos([file], reading), 'MB')).toBe(isRead);
    return isRead;
  },
  'Pixels of a photo for k-means': async (pixels) => {
    openAnyPhoto(Math.ceil(pixels / 200), 200);
    const { about } = await readPhoto([new File([], 'a.png')]);
    return about.width * about.height >= pixels;
  },
  'Pixels along a photo for the detector': async (width) => {
    openAnyPhoto(width, 40);
    const [photo] = await loadOwn(await readPhotos([new File([], 'a.png')], reading));
    return photo.width === width;
  },
  'Photos in the photo detector': (count) =>
    passes(
      () =>
        readPhotos(
          times(count, () => new File([], 'a.png')),
          reading,
        ),
      'holds',
    ),
  'A sound file': (size) => takesSounds([oversize('1', size)], 'MB'),
  'Seconds in it; the microphone stops at 60': (seconds) =>
    takesSounds([soundOf(seconds)], 'lasts'),
  'Recordings in the speech lab': (count) =>
    takesSounds(
      times(count, () => soundOf(1)),
      'holds',
    ),
  'Seconds in all of them': (seconds) =>
    takesSounds([...times(10, () => soundOf(59)), soundOf(seconds - 590)], 'holds'),
  "Classes of the workbench's target": (count) => {
    const columns = [
      { name: 'x', type: 'number', values: Float64Array.from(times(4 * count, (row) => row % 7)) },
      { name: 'y', type: 'category', values: times(4 * count, (row) => `class ${row % count}`) },
    ];
    const table = { rows: 4 * count, columns };
    const given = describeColumns(table).map(({ name, ...rest }) => ({
      ...rest,
      name,
      isUsed: name === 'x',
    }));
    const { values } = initialState(labs.workbench.settings);
    return passes(() => poseProblem(table, 1, given, values), 'The limit is');
  },
  'Labelled messages for the spam filter': async (count) => {
    const lines = times(count, (row) => `${row % 2 ? 'spam' : 'ham'},Here is message ${row}\n`);
    const file = new File(['label,text\n', lines.join('')], 'mail.csv');
    return (await readOwnMail([file], { onProgress() {} })).content.length === count;
  },
  'Ratings that the recommender learns from': async (count) => {
    const lines = times(count, (row) => `${Math.floor(row / 500)},${row % 500},4\n`);
    const file = new File(['user,item,rating\n', lines.join('')], 'ratings.csv');
    const { content } = await readOwnRatings([file], { settings: {} });
    return content.ratings.length === count;
  },
};

test.each([...limitsUnder('Links and embeds'), ...limitsUnder('Own files')])(
  '%s: %d',
  async (what, limit) => {
    expect([await takes[what](limit), await takes[what](limit + 1)]).toEqual([true, false]);
  },
);

async function tablesOf({ settings }) {
  const offers = Object.values(settings).flatMap(({ control }) => control?.offer ?? []);
  const tables = offers.filter(({ takes: what }) => what === 'a table');
  const needs = [];
  for (const offer of tables) needs.push(await offer.read([]));
  return needs.filter(Boolean);
}

function sizesOf({ maxRows, roles }) {
  const all = Object.values(roles);
  const features = all.filter(({ kind, isTarget }) => kind === 'number' && !isTarget);
  const classes = all.find(({ kind }) => kind === 'class');
  const columns = features.reduce((sum, { count }) => sum + (count?.[1] ?? 1), 0);
  return [maxRows, columns, classes ? (classes.maxClasses ?? 10) : ''];
}

test('the size of every table that a lab takes is stated', async () => {
  const declared = [];
  for (const [id, lab] of everyLab)
    declared.push(...(await tablesOf(lab)).map((needs) => [id, ...sizesOf(needs)].join()));
  const stated = limitsUnder('Own tables').map(([lab, ...sizes]) =>
    [lab.split(',')[0], ...sizes].join(),
  );
  expect(new Set(declared)).toEqual(new Set(stated));
});

test('a table keeps its rows, features and classes up to those sizes, and no further', async () => {
  const needs = {
    maxRows: 50,
    roles: {
      features: { label: 'Features', kind: 'number', count: [1, 2] },
      label: { label: 'Class', kind: 'class', maxClasses: 3 },
    },
  };
  const shaped = async (rows, features, classes) => {
    const lines = times(rows, (row) => `${row},${row % 7},${row % 9},c${row % classes}`);
    const table = await readTable(['a,b,c,d', ...lines].join('\n'));
    const { about } = shape(table, needs, {
      features: ['a', 'b', 'c'].slice(0, features),
      label: ['d'],
    });
    return [about.rows, about.fields.features.length, about.fields.label[0].classes];
  };
  expect(await shaped(50, 2, 3)).toEqual([50, 2, ['c0', 'c1', 'c2']]);
  expect(await shaped(51, 2, 4)).toEqual([50, 2, ['c0', 'c1', 'All others']]);
  await expect(shaped(50, 3, 3)).rejects.toThrow('2');
});
