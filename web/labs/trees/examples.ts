import { splitIndices } from 'occam-ml';
import { loadTable } from '../../src/compute/datasets.ts';
import { memo } from '../../src/compute/memo.ts';
import { labelsOf, positionsOf, type PointData } from '../../src/points/make.ts';
import { sources, type Source } from '../../src/points/sources.ts';
import { heldOutCount } from './settings.ts';

export interface Examples {
  features: string[];
  classes: readonly string[];
  X: number[][];
  y: number[];
  Xtest: number[][];
  ytest: number[];
}

export interface Accuracies {
  trainAccuracy: number;
  /** NaN if nothing is held out. */
  testAccuracy: number;
}

export function accuraciesOf(
  model: { score(X: number[][], y: number[]): number },
  { X, y, Xtest, ytest }: Examples,
): Accuracies {
  return {
    trainAccuracy: model.score(X, y),
    testAccuracy: ytest.length > 0 ? model.score(Xtest, ytest) : NaN,
  };
}

export function examplesOf({ train, test }: PointData, { space, classes }: Source): Examples {
  // A link may hold points of more classes than the data names.
  const length = Math.max(classes.length, ...train.map(({ label }) => label + 1));
  return {
    features: [space.x, space.y].map(({ label }) => label.toLowerCase()),
    classes: Array.from({ length }, (_, group) => classes[group] ?? `Class ${group + 1}`),
    X: positionsOf(train),
    y: labelsOf(train),
    Xtest: positionsOf(test),
    ytest: labelsOf(test),
  };
}

/** All 30 features. Class 1 is malignant. */
export const splitBiopsies = memo(async (randomState: number): Promise<Examples> => {
  const { names, X, y: diagnoses } = await loadTable('breast-cancer');
  const y = diagnoses.map((diagnosis) => Number(diagnosis === 'malignant'));
  const parts = splitIndices(X.length, { testSize: heldOutCount, stratify: y, randomState });
  const pick = <Row>(all: Row[], rows: Int32Array): Row[] => Array.from(rows, (row) => all[row]);
  return {
    features: names.map((name) => name.replace(/^se_(.*)/, '$1 error').replaceAll('_', ' ')),
    classes: sources.biopsies.classes,
    X: pick(X, parts.train),
    y: pick(y, parts.train),
    Xtest: pick(X, parts.test),
    ytest: pick(y, parts.test),
  };
});
