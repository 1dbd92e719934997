import { makeCloud, makeEngineFaults, makePayments, splitIndices } from 'occam-ml';
import { loadTable } from '../../src/compute/datasets.ts';
import { memo } from '../../src/compute/memo.ts';
import { plane, snapped, type Point } from '../../src/points/sources.ts';
import { dealt, pointOf, type Row } from './rows.ts';

export const makeEngines = memo((correlation: number, randomState: number): Point[] => {
  const sound = makeCloud({ nSamples: 300, correlation, randomState }).X.toArray();
  const faulty = makeEngineFaults({ nSamples: 24, randomState: randomState + 1 }).toArray();
  return dealt(sound, faulty).map((row) => {
    const point = pointOf(row);
    return snapped({ ...point, x: 0.85 * point.x, y: 0.85 * point.y }, plane);
  });
});

const shuttleRows = 4000;

/** As is usual for this data, the common state High is left out, and every state but Rad.Flow is an anomaly. */
export const sampleShuttle = memo(async (randomState: number): Promise<Row[]> => {
  const { X, y } = await loadTable('shuttle');
  const kept = [...y.keys()].filter((row) => y[row] !== 'High');
  const { train } = splitIndices(kept.length, { trainSize: shuttleRows, randomState });
  const sample = Array.from(train, (place) => kept[place]);
  const readings = (isNormal: boolean): number[][] =>
    sample.filter((row) => (y[row] === 'Rad.Flow') === isNormal).map((row) => X[row]);
  return dealt(readings(true), readings(false));
});

/** The last kind of fraud, a small payment that tries a stolen card, is kept for the test. */
const novelFraud = 4;

export const dealPayments = memo((randomState: number): Row[] => {
  const { X, y } = makePayments({ nSamples: 1575, randomState });
  const rows = X.toArray();
  const honest = rows.filter((_, row) => y[row] === 0);
  const known = rows.filter((_, row) => y[row] > 0 && y[row] < novelFraud);
  const novel = rows.filter((_, row) => y[row] === novelFraud);
  return [
    ...dealt(honest, known),
    ...novel.map((values): Row => ({ values, kind: 'novel', role: 'test' })),
  ];
});
