import { MLPClassifier } from 'occam-ml';
import {
  choice,
  declared,
  logStops,
  numbers,
  seed,
  slider,
  toggle,
  type Setting,
  type SliderShape,
  type Values,
  type ValuesOf,
} from '../../src/frame/settings.ts';
import { maxPoints, pointSettings } from '../../src/points/settings.ts';
import type { Point } from '../../src/points/sources.ts';
import { maxEdits, numbersPerEdit } from './edits.ts';
import { dataTitles, featureNames } from './inputs.ts';

export const maxLayers = 6;
export const maxNeurons = 8;
export const heldOutDigits = 1000;
export const padSize = 100;
export const maxStrokeNumbers = 2000;

const onPoints = { when: (values: Values): boolean => values['part'] === 'points' };
const onDigits = { when: (values: Values): boolean => values['part'] === 'digits' };
const folded = { fold: 'More settings' } as const;
const undoesEdits = { resets: ['edits'] };

const stopsAt = (...stops: number[]): SliderShape => ({
  min: stops[0],
  max: stops.at(-1)!,
  step: 1,
  stops,
});

const points = pointSettings({
  ...onPoints,
  sources: ['circles'],
  size: 400,
  testShare: 0.5,
  own: { classes: 2, opens: { part: 'points' }, starts: { data: 'circles' }, resets: ['edits'] },
});

const pointList = numbers({ min: -10, max: 10, per: 4, maxCount: 4 * maxPoints });

/** In place of the usual form, whose labels must be whole. */
const drawn: Setting<readonly Point[] | null> = {
  initial: null,
  write: (given) =>
    given?.flatMap(({ x, y, label, isTest }) => [x, y, label, Number(isTest)]).join('_') ?? 'none',
  read(text) {
    const flat = pointList.read(text);
    if (!flat) return undefined;
    return Array.from({ length: flat.length / 4 }, (_, index) => {
      const [x, y, label, isTest] = flat.slice(4 * index, 4 * index + 4);
      return { x, y, label, isTest: isTest === 1 };
    });
  },
};

const featureList = numbers({
  ...undoesEdits,
  initial: [0, 1],
  min: 0,
  max: featureNames.length - 1,
  maxCount: featureNames.length,
  whole: true,
});

const inputs: Setting<readonly number[]> = {
  ...featureList,
  read(text) {
    const list = featureList.read(text);
    return list?.length ? [...new Set(list)].sort((a, b) => a - b) : undefined;
  },
};

const place = { min: -1, max: maxNeurons, maxCount: 3, whole: true, affects: 'drawing' } as const;

export const settings = {
  part: choice({
    label: 'Part',
    tabs: true,
    choices: { points: 'Build a network', digits: 'Read digits' },
    initial: 'points',
  }),
  ...points,
  data: choice({
    when: points.data.when,
    label: 'Data',
    choices: dataTitles,
    initial: 'circles',
    resets: ['drawn', 'edits'],
  }),
  noise: { ...points.noise, ...onPoints },
  drawn,
  inputs,
  layers: numbers({
    ...undoesEdits,
    initial: [5, 3],
    min: 1,
    max: maxNeurons,
    maxCount: maxLayers,
    whole: true,
  }),
  rate: slider({
    ...declared(MLPClassifier, 'learningRateInit'),
    ...logStops(0.00001, 10, [1, 3]),
    ...onPoints,
    help: 'How far each update moves the weights. It can change in mid-run.',
    label: 'Learning rate',
    symbol: 'α',
    initial: 0.03,
  }),
  activation: choice({
    ...declared(MLPClassifier, 'activation'),
    ...undoesEdits,
    ...onPoints,
    label: 'Activation',
    symbol: 'g',
    choices: { relu: 'ReLU', tanh: 'Tanh', logistic: 'Sigmoid', identity: 'Linear' },
    initial: 'tanh',
  }),
  penalty: choice({
    ...onPoints,
    label: 'Penalty',
    choices: { none: 'None', l1: 'L1', l2: 'L2' },
    initial: 'none',
    affects: 'live',
  }),
  lambda: slider({
    ...logStops(0.0001, 10, [1, 3]),
    label: 'Penalty rate',
    symbol: 'λ',
    initial: 0.003,
    affects: 'live',
    when: (values) => onPoints.when(values) && values['penalty'] !== 'none',
  }),
  batchSize: slider({
    ...declared(MLPClassifier, 'batchSize'),
    ...stopsAt(1, 2, 3, 5, 10, 15, 20, 30, 50, 100, 200, 500),
    ...onPoints,
    ...folded,
    help: 'How many points each update looks at. It can change in mid-run.',
    label: 'Batch size',
    initial: 10,
  }),
  epochs: slider({
    ...stopsAt(50, 100, 200, 300, 500, 1000, 2000, 4000),
    ...undoesEdits,
    ...onPoints,
    ...folded,
    label: 'Epochs',
    initial: 200,
  }),
  showsTest: toggle({
    ...onPoints,
    ...folded,
    label: 'Show held-out points',
    initial: true,
    affects: 'drawing',
  }),
  isDiscrete: toggle({
    ...onPoints,
    ...folded,
    label: 'Discretise the output',
    initial: false,
    affects: 'drawing',
  }),
  /** Weights set by hand. Each names its own epoch, so that it is applied once. See edits.ts. */
  edits: numbers({
    min: -10_000,
    max: 10_000,
    per: numbersPerEdit,
    maxCount: numbersPerEdit * maxEdits,
  }),
  /** The weight in the editor: its layer, neuron and input. */
  chosen: numbers({ ...place, per: 3, initial: [0, 0, 0] }),
  /** Under the pointer or the focus: a weight, or a tile's column and row. */
  pointed: numbers({ ...place, personal: true }),

  digitNeurons: slider({
    ...stopsAt(0, 4, 8, 16, 24, 30),
    ...onDigits,
    label: 'Hidden neurons',
    initial: 16,
  }),
  digitCount: slider({
    ...stopsAt(100, 300, 1000, 2000, 4000),
    ...onDigits,
    label: 'Training digits',
    symbol: 'm',
    initial: 2000,
  }),
  digitRate: slider({
    ...logStops(0.001, 3, [1, 3]),
    ...onDigits,
    label: 'Learning rate',
    symbol: 'α',
    initial: 0.03,
    affects: 'live',
  }),
  digitLambda: slider({
    min: 0,
    max: 0.1,
    stops: [0, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1],
    ...onDigits,
    label: 'L2 penalty rate',
    symbol: 'λ',
    initial: 0.001,
    affects: 'live',
  }),
  digitEpochs: slider({
    ...stopsAt(5, 10, 20, 30, 50),
    ...onDigits,
    ...folded,
    label: 'Epochs',
    initial: 20,
  }),
  /** The drawn digit, as x, y, and 1 where a stroke begins. y runs downwards. */
  strokes: numbers({
    min: 0,
    max: padSize,
    per: 3,
    maxCount: maxStrokeNumbers,
    affects: 'scene',
  }),
  /** The held-out digit that is shown while nothing is drawn. */
  example: slider({ min: 0, max: heldOutDigits - 1, step: 1, initial: 0, affects: 'scene' }),

  randomState: seed({ ...undoesEdits, label: 'New first weights' }),
};

export type Settings = ValuesOf<typeof settings>;
