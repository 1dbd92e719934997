import { LogTransformer, RatioFeatures, RootTransformer } from 'occam-ml';
import type { Point } from '../../src/points/sources.ts';
import { dealPayments, makeEngines, sampleShuttle } from './make-rows.ts';
import { ownFeatures } from './own-rows.ts';
import { rowOf, type Row } from './rows.ts';
import type { Settings } from './settings.ts';

/** The rows as the detector sees them. */
export interface Features {
  names: string[];
  rows: Row[];
  /** The engines, for editing. */
  points: readonly Point[];
  /** How many training engines the learner has added, if that is all that they have changed. */
  addedToTraining?: number | undefined;
}

function countAdded(points: readonly Point[], made: readonly Point[]): number | undefined {
  const isSame = ({ x, y, label, isTest }: Point, other?: Point): boolean =>
    other?.x === x && other.y === y && other.label === label && other.isTest === isTest;
  const added = points.slice(made.length);
  const isIntact = made.every((point, index) => isSame(point, points[index]));
  return isIntact && added.every((point) => rowOf(point).role === 'train')
    ? added.length
    : undefined;
}

function engines({ drawn, correlation, dataSeed }: Settings): Features {
  const made = makeEngines(correlation, dataSeed);
  const points = drawn ?? made;
  return {
    names: ['Heat (°C above rated)', 'Vibration (dB above rated)'],
    rows: points.map(rowOf),
    points,
    addedToTraining: countAdded(points, made),
  };
}

async function shuttle({ across, up, allSensors, dataSeed }: Settings): Promise<Features> {
  const rows = await sampleShuttle(dataSeed);
  const columns = allSensors ? [...rows[0].values.keys()] : [Number(across) - 1, Number(up) - 1];
  return {
    names: columns.map((column) => `Sensor ${column + 1}`),
    rows: rows.map((row) => ({ ...row, values: columns.map((column) => row.values[column]) })),
    points: [],
  };
}

function payments({ transform, ratio, dataSeed }: Settings): Features {
  const rows = dealPayments(dataSeed);
  const names = ['Amount ($)', 'Usual spend ($)', 'Distance from home (km)'];
  let X = rows.map(({ values }) => values);
  // These steps learn nothing from the rows, so they may see them all.
  if (ratio) {
    X = new RatioFeatures({ pairs: [[0, 1]] }).fit(X).transform(X).toArray();
    names.push('Ratio to usual spend');
  }
  if (transform !== 'none') {
    const step = transform === 'log' ? new LogTransformer() : new RootTransformer();
    X = step.fit(X).transform(X).toArray();
  }
  const prefix = transform === 'log' ? 'Log' : 'Square root';
  return {
    names: names.map((name) =>
      transform === 'none' ? name : `${prefix} of ${name.toLowerCase()}`,
    ),
    rows: rows.map((row, index) => ({ ...row, values: X[index] })),
    points: [],
  };
}

export async function featuresOf(settings: Settings): Promise<Features> {
  if (settings.ownTable) return ownFeatures(settings.ownTable, settings.dataSeed);
  return { engines, shuttle, payments }[settings.part](settings);
}

/** The two features on the stage. */
export function plottedColumns(settings: Settings): [number, number] {
  const { part, across, up, allSensors, ownTable: own, plotted } = settings;
  if (own) {
    const isKnown = plotted.length > 0 && Math.max(...plotted) < own.about.fields.features.length;
    return isKnown ? [plotted[0], plotted[1]] : [0, 1];
  }
  const against = settings.ratio ? settings.againstWithRatio : settings.against;
  if (part === 'payments') return [{ usual: 1, distance: 2, ratio: 3 }[against], 0];
  return part === 'shuttle' && allSensors ? [Number(across) - 1, Number(up) - 1] : [0, 1];
}
