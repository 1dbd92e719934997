import type { DenseInput, Matrix } from 'occam-ml';
import { memo } from '../../src/compute/memo.ts';
import type { Run } from '../../src/compute/run.ts';
import type { Grid } from '../../src/plot/types.ts';
import { gridOver } from '../../src/points/grid.ts';
import { positionsOf } from '../../src/points/make.ts';
import { inOwnTerms } from '../../src/points/own.ts';
import { plane, type Point } from '../../src/points/sources.ts';
import { editsOf, weightAt, type Weights } from './edits.ts';
import { featureNames, heightOf, isSurface } from './inputs.ts';
import { featuresAt, pointsFor, shuffled } from './point-data.ts';
import { javaScriptFor, pythonFor, stretchesOf } from './scripts.ts';
import type { Settings } from './settings.ts';
import {
  lossOn,
  normsOf,
  scoresOn,
  train,
  untrained,
  weightsOf,
  type Epoch,
  type Network,
  type Scores,
  type Task,
  type Tuning,
} from './training.ts';

export interface PointScene {
  part: 'points';
  points: readonly Point[];
  /** The training points in the order in which they are used, and h(x) − y for each. */
  order: Point[];
  errors: number[];
  weights: Weights;
  norms: { l1: number; l2: number };
  /** The slope of the next batch's cost at each weight. */
  slopes: Weights;
  /** Heat maps by column: all the features, each hidden layer, and the output from −1 to 1. */
  maps: Grid[][];
  /** What the inputs in use, and then each layer, give for the first training point. */
  signals: number[][];
  training: Scores;
  heldOut: Scores;
}

const [tileCols, outputCols] = [48, 96];

const featureMaps = memo((cols: number): Grid[] => {
  let table: number[][] | undefined;
  return featureNames.map((_, feature) =>
    gridOver(plane, (nodes) => (table ??= featuresAt(nodes)).map((row) => row[feature]), cols),
  );
}, 2);

const nodesOf = memo((inputs: readonly number[], gridCols: number): DenseInput => {
  const maps = inputs.map((feature) => featureMaps(gridCols)[feature].values);
  const [rows, cols] = [maps[0].length, maps.length];
  const data = Float64Array.from(
    { length: rows * cols },
    (_, cell) => maps[cell % cols][Math.floor(cell / cols)],
  );
  return { data, rows, cols };
}, 2);

function columnsOf({ data, rows, cols }: Matrix, gridCols: number): Grid[] {
  return Array.from({ length: cols }, (_, neuron) => {
    const values = new Float32Array(rows);
    for (let node = 0; node < rows; node++) values[node] = data[node * cols + neuron];
    return { values, cols: gridCols, rows: rows / gridCols };
  });
}

function mapsOf(model: Network, { inputs, data }: Settings): Grid[][] {
  const hidden = model.activations(nodesOf(inputs, tileCols)).slice(0, -1);
  const nodes = nodesOf(inputs, outputCols);
  const values = isSurface(data)
    ? new Float32Array(model.predict(nodes) as Float64Array)
    : new Float32Array(model.activations(nodes).at(-1)!.data).map(heightOf);
  return [
    featureMaps(tileCols),
    ...hidden.map((layer) => columnsOf(layer, tileCols)),
    [{ values, cols: outputCols, rows: nodes.rows / outputCols }],
  ];
}

function requireTrainable(points: readonly Point[], { data }: Settings): void {
  if (points.length === 0) throw new Error('There are no training points. Add some to the plot.');
  if (!isSurface(data) && points.every(({ label }) => label === points[0].label))
    throw new Error('The training points are all of one class. Add some of the other.');
}

export async function learnPoints(settings: Settings): Promise<Run<Settings, PointScene, Epoch>> {
  const { data, inputs, layers, activation, epochs, randomState } = settings;
  const points = await pointsFor(settings);
  const order = shuffled(points.filter(({ isTest }) => !isTest));
  requireTrainable(order, settings);
  const rowsOf = (some: readonly Point[]): { X: number[][]; y: number[] } => ({
    X:
      some.length > 0
        ? featuresAt(positionsOf(some)).map((row) => inputs.map((feature) => row[feature]))
        : [],
    y: some.map(({ label }) => (isSurface(data) ? heightOf(label) : label)),
  });
  const [rows, testRows] = [order, points.filter(({ isTest }) => isTest)].map(rowsOf);
  const task: Task = {
    ...rows,
    kind: isSurface(data) ? 'MLPRegressor' : 'MLPClassifier',
    shape: { hiddenLayerSizes: [...layers], activation },
  };

  // The library divides its penalties by the batch size.
  function tuningOf({ rate, penalty, lambda, ...now }: Settings): Tuning {
    const batchSize = Math.min(now.batchSize, order.length);
    const [alpha, l1Alpha] = ['l2', 'l1'].map((kind) =>
      penalty === kind ? lambda * batchSize : 0,
    );
    return { learningRateInit: rate, batchSize, alpha, l1Alpha };
  }

  const first = weightsOf(untrained(task, { randomState }));
  const edits = editsOf(settings.edits).filter(
    (edit) =>
      Number.isInteger(edit.epoch) && edit.epoch >= 0 && weightAt(first, edit) !== undefined,
  );
  const schedule = { first, epochs, edits, tuning: tuningOf(settings) };

  return {
    frames: train(task, schedule),
    retune: (now) => void (schedule.tuning = tuningOf(now)),
    measure: ({ model }) => ({ training: lossOn(model, rows), heldOut: lossOn(model, testRows) }),

    scene({ frame: { model }, settings: now }) {
      const weights = weightsOf(model);
      const tuning = tuningOf(now);
      const batch = rowsOf(order.slice(0, tuning.batchSize));
      const signals = model.activations(rows.X);
      return {
        part: 'points',
        points,
        order,
        errors: rows.y.map((target, row) => signals.at(-1)!.data[row] - target),
        weights,
        norms: normsOf(weights),
        // The frame's own model has the penalty of the epoch before.
        slopes: weightsOf(untrained(task, tuning, weights).gradient(batch.X, batch.y)),
        maps: mapsOf(model, settings),
        signals: [rows.X[0], ...signals.map((layer) => [...layer.data.subarray(0, layer.cols)])],
        training: scoresOn(model, rows),
        heldOut: scoresOn(model, testRows),
      };
    },

    takeAway(moment) {
      const stretches = stretchesOf(moment, settings, edits, tuningOf);
      const recipe = { task, stretches, hasTest: testRows.y.length > 0, scale: 1 };
      const targets = rowsOf(points).y;
      return {
        table: inOwnTerms(settings.own, {
          columns: ['x1', 'x2', 'y', 'held out'],
          rows: points.map(({ x, y, isTest }, index) => [x, y, targets[index], isTest]),
        }),
        model: moment.frame.model,
        variables: { train: rows.X, y: rows.y, test: testRows.X, yTest: testRows.y, ...first },
        javaScript: javaScriptFor(recipe),
        python: pythonFor(recipe, moment.frame),
      };
    },
  };
}
