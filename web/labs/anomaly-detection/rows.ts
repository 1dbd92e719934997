import type { Point } from '../../src/points/sources.ts';

/** What the three kinds of data share, in the worker and the page. */

export const roles = { train: 'Training', validation: 'Validation', test: 'Test' };
export type Role = keyof typeof roles;

/** A `novel` anomaly is of a kind that only the test rows have. */
export type Kind = 'normal' | 'anomaly' | 'novel';

export interface Row {
  values: number[];
  kind: Kind;
  role: Role;
}

/** Deals normal rows out 60/20/20, and anomalies evenly between validation and test. */
export function dealt(normal: number[][], anomalies: number[][]): Row[] {
  const hand: Role[] = ['train', 'train', 'train', 'validation', 'test'];
  return [
    ...normal.map((values, index): Row => ({ values, kind: 'normal', role: hand[index % 5] })),
    ...anomalies.map((values, index): Row => ({
      values,
      kind: 'anomaly',
      role: hand[3 + (index % 2)],
    })),
  ];
}

/** An engine is a point, so that it can be edited. Its label is 1 if faulty, plus 2 if it is for the test. */
export function pointOf({ values: [x, y], kind, role }: Row): Point {
  const label = Number(kind !== 'normal') + (role === 'test' ? 2 : 0);
  return { x, y, label, isTest: role !== 'train' };
}

/** A faulty engine that the learner adds is never trained on. */
export function rowOf({ x, y, label, isTest }: Point): Row {
  const role = label >= 2 ? 'test' : isTest || label === 1 ? 'validation' : 'train';
  return { values: [x, y], kind: label % 2 === 1 ? 'anomaly' : 'normal', role };
}
