import { isImage, isNamedTable } from '../../wasm/src/wire/record-forms.ts';
import { paint } from '../support/pictures.js';
import { seeded } from '../support/random.js';
import { sampled } from '../support/sounds.js';

const topics = [
  ['win', 'cash', 'prize', 'free', 'now', 'claim'],
  ['lunch', 'meeting', 'notes', 'today', 'now', 'draft'],
];

const square = { x: 4, y: 4, width: 24, height: 24 };
const isOnSquare = (place) => place >= square.x && place < square.x + square.width;
const isBoxes = ({ kind, of }) => kind === 'list' && of[0].of?.[0].members?.[0].name === 'x';
const isClip = (type) => type?.members?.[0]?.name === 'samples';

/** Valid data for any declared type, so that the conformance suite needs to know no algorithm. */
export function sampleOf(type, seed = 1, rows = 40) {
  const { uniform, below } = seeded(seed);
  const column = (make) => Array.from({ length: rows }, (_, row) => make(row));
  const sentence = (row) => Array.from({ length: 5 }, () => topics[row % 2][below(6)]).join(' ');
  if (isImage(type)) return paint(32, 32, (x, y) => below(50) + 200 * [x, y].every(isOnSquare));
  if (isBoxes(type)) return [square];
  if (type.kind === 'list' && isImage(type.of[0])) return [sampleOf(type.of[0], seed)];
  const clip = (row) =>
    sampled(0.03, 1000, (time) => Math.sin(1000 * time * (1 + (row % 2))) + uniform());
  if (isClip(type)) return clip(0);
  if (isClip(type.of?.[0])) return column(clip);
  switch (type.kind) {
    case 'matrix':
    case 'features':
      return column((row) => [uniform() + (row % 2), 2 * uniform(), uniform() + (row % 3)]);
    case 'table':
      return column((row) => [row % 2, row % 7 === 0 ? null : below(3), row % 3]);
    case 'vector':
      return column((row) => (row % 2) + uniform());
    case 'labels':
      return column((row) => row % 2);
    case 'texts':
      return column(sentence);
    case 'union':
      return sampleOf(type.of[0], seed, rows);
    case 'record':
      if (isNamedTable(type)) {
        return column((row) => ({
          size: row % 7 === 0 ? null : uniform() + (row % 2),
          town: ['Ames', 'Boone', null][below(3)],
          sold: new Date(1e10 * below(100)),
          remark: sentence(row),
        }));
      }
      return Object.fromEntries(type.members.map((m) => [m.name, sampleOf(m.type, seed, rows)]));
    case 'options':
      return {};
    default:
      return undefined;
  }
}

const scalars = { integer: 0, number: 1, boolean: true, string: 'win', document: 'win now' };

/** Arguments of the right types for any method, though a given model may refuse them. */
export function argumentsFor({ parameters }) {
  return parameters.map(
    ({ type }) => sampleOf(type, 2, 4) ?? scalars[(type.kind === 'union' ? type.of[0] : type).kind],
  );
}

/** Copies of a valid value, each spoiled in one way. */
export function spoiledForms(type, valid) {
  const withRow = (row) => valid.with(3, row);
  if (isImage(type)) {
    const withNaN = { ...valid, data: [...valid.data].with(3, NaN) };
    return [[], [[]], [[1, 2], [3]], 'text', {}, { ...valid, width: 31 }, withNaN];
  }
  if (isClip(type.of?.[0])) {
    const changes = [
      { samples: [] },
      { samples: [1, NaN] },
      { sampleRate: 0 },
      { sampleRate: '8' },
    ];
    return [
      [],
      valid[0],
      withRow(null),
      ...changes.map((change) => withRow({ ...valid[3], ...change })),
    ];
  }
  if (isBoxes(type)) {
    const changes = [{ x: NaN }, { y: 99 }, { width: 0 }, { height: undefined }, { label: {} }];
    return [[], [valid, valid], ...changes.map((change) => [{ ...square, ...change }])];
  }
  switch (type.kind) {
    case 'matrix':
    case 'features':
      return [
        [],
        [[]],
        'text',
        withRow([1, 2]),
        ...[NaN, Infinity, null, undefined, '3'].map((cell) => withRow([1, cell, 1])),
      ];
    case 'table':
      return [[], [[]], 'text', withRow([1, 2]), withRow([1, Infinity, 1]), withRow([1, {}, 1])];
    case 'vector':
      return [[], 7, ...[NaN, -Infinity, null, '3'].map(withRow)];
    case 'labels':
      return [[], 'ab', ...[NaN, null, undefined, {}].map(withRow)];
    case 'texts':
      return [[], 'one text', ...[null, 3].map(withRow)];
    case 'union':
      return spoiledForms(type.of[0], valid);
    case 'record':
      if (isNamedTable(type)) {
        return [[], [{}], 'text', ...[null, [1], { size: Infinity }, { town: {} }].map(withRow)];
      }
      return type.members.flatMap(({ name, type: inner }) =>
        spoiledForms(inner, valid[name]).map((spoiled) => ({ ...valid, [name]: spoiled })),
      );
    default:
      return [null];
  }
}

function accepts(type, value) {
  if (type.kind === 'union') return type.of.some((part) => accepts(part, value));
  if (typeof value === 'boolean') return type.kind === 'boolean';
  if (typeof value === 'string') return type.kind === 'string';
  if (value === null) return type.kind === 'null' || type.kind === 'options';
  if (type.kind !== 'number' && !(type.kind === 'integer' && Number.isInteger(value))) return false;
  const { min = -Infinity, max = Infinity, above = -Infinity, below = Infinity } = type;
  return value >= min && value <= max && value > above && value < below;
}

/** Values that an option's declaration rules out. */
export function illegalValues(type) {
  const edges = [type, ...(type.of ?? [])].flatMap((t) => [t.min - 1, t.max + 1, t.above, t.below]);
  const candidates = [NaN, Infinity, -1, 0.5, 'nonsense', true, null, ...edges];
  return candidates.filter((value) => value !== undefined && !accepts(type, value));
}
