import { makeCloud, randomNormal, randomUniform, splitIndices } from 'occam-ml';
import { loadTable } from '../../src/compute/datasets.ts';
import { memo } from '../../src/compute/memo.ts';
import { plane, snapped, type Point } from '../../src/points/sources.ts';
import { dealt, pointOf, type Row } from './rows.ts';

/** Most faults have an extreme reading. The rest have two ordinary ones that do not go together. */
export const makeEngines = memo((correlation: number, randomState: number): Point[] => {
  const sound = makeCloud({ nSamples: 300, correlation, randomState }).X.toArray();
  const faulty = randomUniform({ rows: 24, cols: 2, randomState: randomState + 1 })
    .toArray()
    .map(([a, b], index) => {
      const side = index % 4 < 2 ? 1 : -1;
      const [x, y] = index < 8 ? [0.7 + 1.1 * a, -0.8 - 1.1 * b] : [3.5 + 0.9 * a, 1.2 - 4.2 * b];
      return [side * x, side * y];
    });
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

/** Rounded, since browsers may differ in the last digit of Math.exp. */
const fromLog = (log: number): number => Math.max(0.01, Math.round(100 * Math.exp(log)) / 100);

/** Amount, the card's usual spend and distance from home, given in standard deviations of their logs. */
function payment(usual: number, overUsual: number, distance: number): number[] {
  const logUsual = 3.4 + 0.8 * usual;
  return [logUsual + 0.35 * overUsual, logUsual, 1.6 + 0.8 * distance].map(fromLog);
}

export const makePayments = memo((randomState: number): Row[] => {
  const draws = randomNormal({ rows: 1575, cols: 3, randomState }).toArray();
  const honest = draws.slice(0, 1500).map(([a, b, c]) => payment(a, b, c));
  const farAway = draws.slice(1500, 1520).map(([a, b, c]) => payment(a, 1 + b, 5 + 0.3 * c));
  const littleUsed = draws
    .slice(1520, 1540)
    .map(([a, b, c]) => payment(0.3 * a - 3.6, 4 + 0.5 * b, c));
  const tooLarge = draws
    .slice(1540, 1560)
    .map(([a, b, c]) => payment(0.6 * a - 0.8, 5 + 0.5 * b, c));
  // A thief tries a stolen card with a small payment first.
  const tooSmall = draws.slice(1560).map(([a, b, c]) => payment(0.6 * a + 0.6, 0.5 * b - 5.8, c));
  return [
    ...dealt(honest, [...farAway, ...littleUsed, ...tooLarge]),
    ...tooSmall.map((values): Row => ({ values, kind: 'novel', role: 'test' })),
  ];
});
