import { LinearRegression } from 'occam-ml';
import {
  choice,
  declared,
  logStops,
  numbers,
  slider,
  toggle,
  type Values,
  type ValuesOf,
} from '../../src/frame/settings.ts';
import type { Pair } from '../../src/plot/types.ts';
import { pointSettings } from '../../src/points/settings.ts';

/** The columns of the houses table, in order. */
export const featureNames = [
  'Living area',
  'Lot area',
  'Year built',
  'Remodelled',
  'Basement',
  'Garage size',
  'Bathrooms',
  'Bedrooms',
  'Fireplaces',
];

export const maxTheta = 1000;

export const rateRanges = {
  line: logStops(0.001, 3, [1, 1.5, 2, 3, 4, 5, 6, 7, 8]),
  houses: logStops(1e-10, 3, [1, 2, 3, 5]),
};

const onLine = (values: Values): boolean => values['part'] === 'line';
const onHouses = (values: Values): boolean => !onLine(values);

const rate = {
  ...declared(LinearRegression, 'learningRate'),
  label: 'Learning rate',
  symbol: 'α',
  help: 'Each step is α times the gradient. You can change it in mid-run.',
};
const scalingHelp = 'Subtract the training mean, and divide by the standard deviation.';
const points = pointSettings({
  sources: ['houses', 'line', 'quadratic', 'sine', 'step'],
  size: 40,
  dataSeed: 4,
  when: onLine,
});

export const settings = {
  part: choice({
    label: 'Part',
    tabs: true,
    choices: { line: 'One feature', houses: 'Many features' },
    initial: 'line',
  }),
  ...points,
  data: { ...points.data, resets: ['drawn', 'start'] },
  learningRate: slider({ ...rate, ...rateRanges.line, initial: 0.4, when: onLine }),
  scaleX: toggle({ label: 'Scale the feature', help: scalingHelp, initial: false, when: onLine }),
  houseRate: slider({ ...rate, ...rateRanges.houses, initial: 0.1, when: onHouses }),
  scaleHouses: toggle({
    label: 'Scale the features',
    help: scalingHelp,
    initial: true,
    when: onHouses,
  }),
  showSquares: toggle({
    label: 'Show squared errors',
    initial: true,
    affects: 'drawing',
    when: onLine,
  }),
  showExact: toggle({ label: 'Show the exact solution', initial: true, affects: 'drawing' }),
  /** The intercept and slope of the line placed by hand, in the data's own units. */
  start: numbers({ min: -maxTheta, max: maxTheta, per: 2, maxCount: 2 }),
  /** The columns of the houses table that the model may use. */
  features: numbers({
    initial: [...featureNames.keys()],
    min: 0,
    max: featureNames.length - 1,
    maxCount: featureNames.length,
    whole: true,
  }),
};

export type Settings = ValuesOf<typeof settings>;

/** The line that the descent starts from. Until one is placed, it is a poor one in full view. */
export function startOf({ start, data }: Settings): Pair {
  if (start.length > 0) return [start[0], start[1]];
  return data === 'houses' ? [3, 0.3] : [1, -0.8];
}

export function rateOf({ part, learningRate, houseRate }: Settings): number {
  return part === 'line' ? learningRate : houseRate;
}

export function isScaled({ part, scaleX, scaleHouses }: Settings): boolean {
  return part === 'line' ? scaleX : scaleHouses;
}

export function columnsOf({ features }: Settings): number[] {
  return [...featureNames.keys()].filter((column) => features.includes(column));
}
