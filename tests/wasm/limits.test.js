import * as occam from 'occam-ml';
import { limits, readMail, readTable } from 'occam-ml/data';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { zip } from '../support/files.js';
import { limitsUnder, oversize } from '../support/limits.js';
import { paint } from '../support/pictures.js';
import { sampled } from '../support/sounds.js';

const { DummyRegressor, SlidingWindowDetector, StandardScaler } = occam;

async function outcomeOf(work) {
  try {
    await work();
    return 'done';
  } catch (error) {
    return error.code ?? error.message;
  }
}

/** Work that gets past a limit then ends at once, for want of memory. */
function withoutMoreMemory(work) {
  const grow = vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementation(() => {
    throw new RangeError('No more memory.');
  });
  onTestFinished(() => grow.mockRestore());
  return work();
}

const picture = paint(32, 32, (x, y) => 200 * [x, y].every((place) => place >= 4 && place < 28));
const box = (label) => ({ x: 4, y: 4, width: 24, height: 24, label });
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

const ring = (count, radius) =>
  times(count, (i) => [Math.cos, Math.sin].map((f) => radius * f((2 * Math.PI * i) / count)));

/** The nth word of letters alone. */
const word = (n) => n.toString(20).replaceAll(/\d/g, (digit) => 'klmnopqrst'[digit]);

function stepOldest(runs, X) {
  const open = times(runs, () => new StandardScaler().steps(X));
  open[0].next();
  for (const run of open) run.next();
}

/** For each limit: work of a given size, and how it ends if it is let through but not carried out. */
const library = {
  'Numbers in a matrix that is given': [
    (rows) => new StandardScaler().fit({ data: [], rows, cols: 1 }),
    'bad-input',
  ],
  'Numbers in a matrix that is made': [
    (cols) =>
      withoutMoreMemory(() =>
        new occam.PCA().fit({ data: [], indices: [], indptr: [0, 0], rows: 1, cols }),
      ),
    'out-of-memory',
  ],
  'Characters in a list of texts': [
    (size) => {
      const texts = [
        ...Array(Math.floor(size / 1e6)).fill('a'.repeat(1e6)),
        'a'.repeat(size % 1e6),
      ];
      const encode = vi.spyOn(TextEncoder.prototype, 'encodeInto').mockImplementation(() => {
        throw new Error('encoding');
      });
      onTestFinished(() => encode.mockRestore());
      new occam.CountVectorizer().fit(texts);
    },
    'encoding',
  ],
  'Fits in a search or curve': [
    (cv) => {
      const column = new Float64Array(cv);
      new occam.GridSearchCV(new DummyRegressor(), {}, { cv }).steps(column, column);
    },
  ],
  'Estimators in a pipeline or search, with itself': [
    (count) =>
      occam.load(
        JSON.stringify(occam.makePipeline(...times(count - 1, () => new StandardScaler()))),
      ),
  ],
  'Columns that PolynomialFeatures makes': [
    (count) => new occam.PolynomialFeatures({ degree: 1 }).fit([new Float64Array(count - 1)]),
  ],
  'Centres that makeBlobs places': [
    (centers) => occam.makeBlobs({ centers, nFeatures: 1e6 }),
    'too-large',
  ],
  "Levels of nesting in a saved model's values": [
    (depth) => {
      const saved = new StandardScaler().fit([1, 2]).toJSON();
      saved.fitted.fields.mean = JSON.parse('['.repeat(depth) + ']'.repeat(depth));
      // No real model is so deep, so one that is let through is then found to be damaged.
      try {
        occam.load(saved);
      } catch (error) {
        if (error.message.includes('nests deeper')) throw error;
      }
    },
  ],
  'Points of a Track': [(count) => new occam.Track({ points: ring(count, 500) })],
  'Metres in its lap': [
    (metres) => new occam.Track({ points: ring(360, (metres - 0.5) / (2 * Math.PI)), width: 40 }),
  ],
  'Hidden layers of a DQN': [
    (count) => new occam.DQN({ hiddenLayerSizes: times(count, () => 2) }).steps(new occam.Track()),
  ],
  'Cells in a GridWorld': [
    (cells) => new occam.GridWorld({ map: ['S'.padEnd(cells - 1, '.') + 'G'] }).play([]),
  ],
  'Boxes that a detector learns from': [
    (count) =>
      new SlidingWindowDetector().steps(
        [picture],
        times(count, () => box(0)),
      ),
  ],
  'Classes of a detector': [
    (count) => new SlidingWindowDetector().steps([picture], times(count, box)),
  ],
  // Only roughly, as the window's rim counts too.
  'Pixels that a small minSize enlarges a scan to': [
    (pixels, isPast) => {
      const detector = new SlidingWindowDetector().fit([picture], [box(0)]);
      const minSize = (24 * 500) / Math.sqrt(pixels * (isPast ? 1.1 : 0.9));
      withoutMoreMemory(() =>
        detector.detect(
          paint(500, 500, () => 0),
          { minSize },
        ),
      );
    },
    /done|out-of-memory/,
  ],
  'Seconds in a clip': [
    (seconds) =>
      new occam.SpeechClassifier().steps(
        [{ samples: new Int8Array(1000 * seconds), sampleRate: 1000 }],
        ['a'],
      ),
    /done|bad-input/,
  ],
  'Seconds of sound taken as one word': [
    (seconds) => {
      const tone = (length) =>
        sampled(length + 3, 8000, (t) => (t > 0.5 && t < length + 0.4 ? Math.sin(3000 * t) : 0));
      new occam.SpeechClassifier().fit([tone(seconds), tone(1)], ['a', 'b']);
    },
  ],
  // Each target word meets 255 words and the empty one. Any pairs left over have a sentence too.
  'Different pairs of words in a WordAligner': [
    (pairs) => {
      const sources = [
        times(255, word).join(' '),
        times(pairs % 256, (n) => word(255 + n)).join(' '),
      ];
      const targets = [times(Math.floor(pairs / 256), word).join(' '), word(0)];
      new occam.WordAligner({ maxIter: 1, diagonal: 0 }).fit(sources, targets);
    },
  ],
  Workers: [occam.setWorkerCount],
  'Open runs of steps()': [(runs) => stepOldest(runs, [1, 2])],
  // A row of one column counts as 16 bytes.
  'Data in more than four open runs': [
    (bytes, isPast) => stepOldest(5, new Uint8Array(bytes / 80 + (isPast ? 1 : -1000))),
  ],
};

describe('the library', () => {
  test.each(limitsUnder('The library'))('%s: %d', async (what, limit, code) => {
    const [work, within = 'done'] = library[what];
    expect(await outcomeOf(() => work(limit, false))).toMatch(within);
    expect(await outcomeOf(() => work(limit + 1, true))).toBe(code);
  });
});

const message = 'From: a@example.com\nSubject: Lunch\n\nToday?\n';

const readers = {
  textBytes: (size) => readTable(oversize('a\n1\n', size)),
  rowCharacters: (size) => readTable('x'.repeat(size), { header: false, delimiter: ',' }),
  jsonBytes: (size) => readTable(oversize('[{"a":1}]', size, 'a.json')),
  jsonDepth: (depth) => readTable(`[{"a":${'['.repeat(depth - 2)}1${']'.repeat(depth - 2)}}]`),
  inflatedBytes: (size) => readTable(oversize(zip({ 'a.csv': 'a\n1\n' }), size)),
  columns: (count) => readTable(`${'1,'.repeat(count - 1)}1`),
  mailboxBytes: (size) =>
    readMail(oversize(`From a Mon Jan  4 10:00:00 2021\n${message}\n`.repeat(2), size, 'a.mbox')),
  messageBytes: (size) => readMail(oversize(message, size, 'a.eml')),
};

describe('the readers', () => {
  const stated = limitsUnder('The readers');

  test('every limit is stated', () => {
    expect(Object.fromEntries(stated.map(([, limit, name]) => [name, limit]))).toEqual(limits);
  });

  // reader-limits.test.js tries these two.
  test.each(stated.filter(([, , name]) => name !== 'cells' && name !== 'messages'))(
    '%s: %d',
    async (_what, limit, name) => {
      expect(await outcomeOf(() => readers[name](limit))).toBe('done');
      expect(await outcomeOf(() => readers[name](limit + 1))).toBe('too-large');
    },
  );
});
