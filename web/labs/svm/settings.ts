import { SVC } from 'occam-ml';
import {
  choice,
  declared,
  logStops,
  slider,
  text,
  type Values,
  type ValuesOf,
} from '../../src/frame/settings.ts';
import type { Pair } from '../../src/plot/types.ts';
import { probeOf, probeSetting } from '../../src/points/probe.ts';
import { maxPoints, pointSettings } from '../../src/points/settings.ts';
import { sourceOf } from '../../src/points/sources.ts';

const onPoints = (values: Values): boolean => values['part'] === 'points';
const onStrings = (values: Values): boolean => !onPoints(values);
const onKernel = (kernel: string) => (values: Values) =>
  onPoints(values) && values['kernel'] === kernel;

export const sample = { noise: 0.45, size: 160, testShare: 0.25, dataSeed: 0 };
export const maxLetters = 24;

const prices = logStops(0.01, 1000, [1, 3]);
const widths = logStops(0.1, 10, [1, 1.5, 2, 3, 5, 7]);

export const settings = {
  part: choice({
    label: 'Part',
    tabs: true,
    choices: { points: 'Separate points', strings: 'Sort strings' },
    initial: 'points',
  }),
  ...pointSettings({
    ...sample,
    sources: ['moons', 'blobs', 'circles', 'xor', 'spirals', 'biopsies'],
    when: onPoints,
    resets: ['landmark'],
    own: { classes: 2, opens: { part: 'points' } },
  }),
  strings: choice({
    label: 'Strings',
    choices: { words: 'English or Italian words', dna: 'DNA (simulated)' },
    initial: 'words',
    when: onStrings,
    resets: ['typed'],
  }),
  kernel: choice({
    label: 'Kernel',
    help: 'How the likeness of two examples is measured.',
    choices: { linear: 'Linear', rbf: 'Gaussian', poly: 'Polynomial' },
    initial: 'rbf',
    when: onPoints,
  }),
  C: slider({
    ...declared(SVC, 'C'),
    ...prices,
    label: 'Price of a violation',
    symbol: 'C',
    initial: 3,
  }),
  sigma: slider({
    ...widths,
    label: 'Width of a bump',
    symbol: 'σ',
    help: 'How far each landmark’s influence reaches.',
    initial: 1,
    when: onKernel('rbf'),
  }),
  degree: slider({
    ...declared(SVC, 'degree'),
    label: 'Degree',
    symbol: 'd',
    help: 'The power in the polynomial kernel.',
    min: 1,
    max: 5,
    when: onKernel('poly'),
  }),
  substringLength: slider({
    ...declared(SVC, 'substringLength'),
    label: 'Longest substring',
    help: 'The kernel counts shared substrings of up to this many letters.',
    min: 1,
    max: 6,
    when: onStrings,
  }),
  /** The place among the points of the landmark that was picked, or −1. */
  landmark: slider({ min: -1, max: maxPoints, step: 1, initial: -1, affects: 'scene' }),
  probe: probeSetting,
  typed: text({ initial: '', maxLength: maxLetters, affects: 'scene', personal: true }),
};

export type Settings = ValuesOf<typeof settings>;

export function probePlace(values: Settings): Pair {
  return probeOf(values.probe, sourceOf(values).space, [0.76, 0.73]);
}

/** The columns of the validation map. */
export const mapPrices = prices.stops!;

export interface MapRows {
  name: 'sigma' | 'degree' | 'substringLength';
  label: string;
  values: readonly number[];
}

/** Its rows: the kernel's own setting. The linear kernel has none. */
export function mapRowsOf({ part, kernel }: Settings): MapRows | undefined {
  if (part === 'strings')
    return { name: 'substringLength', label: 'Substring', values: [1, 2, 3, 4, 5, 6] };
  if (kernel === 'poly') return { name: 'degree', label: 'Degree d', values: [1, 2, 3, 4, 5] };
  return kernel === 'rbf' ? { name: 'sigma', label: 'Width σ', values: widths.stops! } : undefined;
}
