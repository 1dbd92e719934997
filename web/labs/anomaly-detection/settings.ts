import { GaussianAnomalyDetector } from 'occam-ml';
import { fixed } from '../../src/format.ts';
import {
  choice,
  declared,
  numbers,
  seed,
  slider,
  toggle,
  type Values,
  type ValuesOf,
} from '../../src/frame/settings.ts';
import { pointSettings } from '../../src/points/settings.ts';

const inPart =
  (part: string) =>
  (values: Values): boolean =>
    values['part'] === part;

/** A threshold set by hand means nothing to another model. */
const newModel = { resets: ['logEpsilon'] };
const newRows = { resets: ['logEpsilon', 'drawn', 'inspected'] };

const plottedAgainst = { label: 'Plot the amount against', affects: 'scene' } as const;

const sensorChoices = Object.fromEntries(
  Array.from({ length: 9 }, (_, index) => [String(index + 1), `Sensor ${index + 1}`]),
);

const { drawn, tool, brush } = pointSettings({ sources: ['cloud'] });

export const settings = {
  part: choice({
    label: 'Part',
    tabs: true,
    choices: { engines: 'Engines', shuttle: 'Shuttle sensors', payments: 'Card payments' },
    initial: 'engines',
    resets: ['logEpsilon', 'inspected'],
  }),
  covariance: choice({
    ...declared(GaussianAnomalyDetector, 'covariance'),
    ...newModel,
    label: 'Gaussian',
    choices: { diag: 'Per feature', full: 'Multivariate' },
    initial: 'diag',
  }),

  correlation: slider({
    ...newRows,
    label: 'Correlation',
    help: 'How closely the heat and the vibration of sound engines move together.',
    min: 0,
    max: 1,
    step: 0.05,
    initial: 0.9,
    format: (value) => fixed(value),
    when: inPart('engines'),
  }),
  drawn,
  tool,
  brush,
  /** The readings of the new engine that the formulas work through. */
  probe: numbers({ min: -4, max: 4, per: 2, maxCount: 2, affects: 'scene' }),

  across: choice({
    ...newModel,
    label: 'Across',
    choices: sensorChoices,
    initial: '5',
    when: inPart('shuttle'),
  }),
  up: choice({
    ...newModel,
    label: 'Up',
    choices: sensorChoices,
    initial: '9',
    when: inPart('shuttle'),
  }),
  allSensors: toggle({
    ...newModel,
    label: 'Fit all nine sensors',
    initial: false,
    when: inPart('shuttle'),
  }),

  transform: choice({
    ...newModel,
    label: 'Transform the features',
    choices: { none: 'None', root: 'Root', log: 'Log' },
    initial: 'none',
    when: inPart('payments'),
  }),
  ratio: toggle({
    ...newModel,
    label: 'Add amount ÷ usual spend',
    initial: false,
    when: inPart('payments'),
  }),
  against: choice({
    ...plottedAgainst,
    choices: { usual: 'Usual spend', distance: 'Distance' },
    initial: 'usual',
    when: (values) => values['part'] === 'payments' && values['ratio'] === false,
  }),
  againstWithRatio: choice({
    ...plottedAgainst,
    choices: { usual: 'Usual spend', distance: 'Distance', ratio: 'The ratio' },
    initial: 'ratio',
    when: (values) => values['part'] === 'payments' && values['ratio'] === true,
  }),

  show: choice({
    label: 'Rows to pick out',
    choices: {
      all: 'All rows',
      train: 'Training (60%)',
      validation: 'Validation (20%)',
      test: 'Test (20%)',
    },
    initial: 'all',
    affects: 'drawing',
  }),
  dataSeed: seed({ ...newRows, label: 'New sample', fold: 'Data' }),
  /** One number, if the threshold was set by hand. */
  logEpsilon: numbers({ min: -1e15, max: 1e3, maxCount: 1, affects: 'scene' }),
  /** One number, if a row was chosen for the formulas. */
  inspected: numbers({ min: 0, max: 1e4, maxCount: 1, whole: true, affects: 'scene' }),
};

export type Settings = ValuesOf<typeof settings>;
