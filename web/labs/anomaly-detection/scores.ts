import { confusionMatrix, f1Score, precisionRecallCurve } from 'occam-ml';
import type { Pair } from '../../src/plot/types.ts';
import type { Row } from './rows.ts';

export interface ScoredRow extends Row {
  logP: number;
}

export interface Tally {
  normal: number;
  anomalies: number;
  caught: number;
  falseAlarms: number;
  /** NaN where there is no anomaly to find. */
  f1: number;
}

export function valuesOf(rows: readonly Row[]): number[][] {
  return rows.map(({ values }) => values);
}

/** 1 for an anomaly of any kind. */
export function truthOf(rows: readonly Row[]): number[] {
  return rows.map(({ kind }) => Number(kind !== 'normal'));
}

export function tallyOf(rows: readonly Row[], flags: number[]): Tally {
  if (rows.length === 0) return { normal: 0, anomalies: 0, caught: 0, falseAlarms: 0, f1: NaN };
  const truth = truthOf(rows);
  const [passed, falseAlarms, missed, caught] = confusionMatrix(truth, flags, {
    labels: [0, 1],
  }).data;
  const anomalies = missed + caught;
  const f1 = anomalies > 0 ? f1Score(truth, flags) : NaN;
  return { normal: passed + falseAlarms, anomalies, caught, falseAlarms, f1 };
}

/** F1 once log ε has risen past each row's log p, from the lowest up. */
export function f1Curve(rows: readonly ScoredRow[]): Pair[] {
  const { precision, recall, thresholds } = precisionRecallCurve(
    truthOf(rows),
    rows.map(({ logP }) => -logP),
  );
  return Array.from(thresholds, (threshold, cut): Pair => [
    -threshold,
    (2 * precision[cut] * recall[cut]) / (precision[cut] + recall[cut]) || 0,
  ]).sort(([a], [b]) => a - b);
}
