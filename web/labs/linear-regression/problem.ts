import { LinearRegression, Matrix, StandardScaler, trainTestSplit } from 'occam-ml';
import { loadTable } from '../../src/compute/datasets.ts';
import { memo } from '../../src/compute/memo.ts';
import { loadColumns, rowsOf } from '../../src/own/table/load.ts';
import { makePoints } from '../../src/points/make.ts';
import type { Point } from '../../src/points/sources.ts';
import { thetaOf, type Scaling } from './scaling.ts';
import { columnsOf, startOf, type Settings } from './settings.ts';

interface Examples {
  X: number[][];
  y: number[];
}

interface Split {
  train: Examples;
  test: Examples;
}

/** What gradient descent is asked to solve, in either part of the lab. */
export interface Problem extends Split {
  /** The features as the model sees them, scaled or not. */
  inputs: Matrix;
  testInputs: Matrix | undefined;
  /** Typed, since they go to the library many times. */
  targets: Float64Array;
  testTargets: Float64Array;
  scalings: Scaling[];
  /** Each feature's standard deviation. */
  spreads: number[];
  start: number[];
  /** The exact solution. It also gives the cost and the gradient at any other θ. */
  exact: LinearRegression;
  lowestCost: number;
}

function matrixOf(rows: number[][]): Matrix {
  return new Matrix(new Float64Array(rows.flat()), rows.length, rows[0].length);
}

function pose({ train, test }: Split, isScaled: boolean): Omit<Problem, 'start'> {
  const [raw, targets] = [matrixOf(train.X), new Float64Array(train.y)];
  const scaler = new StandardScaler().fit(raw);
  const { mean, scale } = scaler;
  const asSeen = (X: Matrix): Matrix => (isScaled ? (scaler.transform(X) as Matrix) : X);
  const inputs = asSeen(raw);
  const exact = new LinearRegression().fit(inputs, targets);
  return {
    train,
    test,
    inputs,
    testInputs: test.y.length > 0 ? asSeen(matrixOf(test.X)) : undefined,
    targets,
    testTargets: new Float64Array(test.y),
    scalings: Array.from(mean, (_, j) =>
      isScaled ? { mean: mean[j], scale: scale[j] } : { mean: 0, scale: 1 },
    ),
    spreads: [...scale],
    exact,
    lowestCost: exact.cost(inputs, targets),
  };
}

function examplesOf(points: readonly Point[]): Examples {
  return { X: points.map(({ x }) => [x]), y: points.map(({ y }) => y) };
}

async function lineProblem(settings: Settings, isScaled: boolean): Promise<Problem> {
  const { train, test } = await makePoints(settings);
  if (train.every(({ x }) => x === train[0].x)) {
    throw new Error('A slope needs training points at two different x. Add some to the plot.');
  }
  const problem = pose({ train: examplesOf(train), test: examplesOf(test) }, isScaled);
  return { ...problem, start: [...thetaOf(startOf(settings), problem.scalings[0])] };
}

/** An own table, or else the houses, with their prices in thousands. */
async function tableOf(own: Settings['ownTable']): Promise<Examples> {
  if (own) {
    const { features, y } = await loadColumns(own);
    return { X: rowsOf(features), y: y[0] };
  }
  const { X, y } = await loadTable('houses');
  return { X, y: y.map((price) => Number(price) / 1000) };
}

const tableProblem = memo(
  async (own: Settings['ownTable'], columns: number[], isScaled: boolean): Promise<Problem> => {
    if (columns.length === 0) throw new Error('The model has no features. Choose at least one.');
    const table = await tableOf(own);
    const X = table.X.map((row) => columns.map((column) => row[column]));

    const { XTrain, XTest, yTrain, yTest } = trainTestSplit(X, table.y, { testSize: 0.25 });
    const split = { train: { X: XTrain, y: yTrain }, test: { X: XTest, y: yTest } };
    return { ...pose(split, isScaled), start: [0, ...columns.map(() => 0)] };
  },
  2,
);

export function problemOf(settings: Settings, isScaled: boolean): Promise<Problem> {
  return settings.part === 'line'
    ? lineProblem(settings, isScaled)
    : tableProblem(settings.ownTable, columnsOf(settings), isScaled);
}
