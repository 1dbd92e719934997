import {
  MLPClassifier,
  MLPRegressor,
  type DenseInput,
  type Frame,
  type Matrix,
  type MLPClassifierOptions,
} from 'occam-ml';
import type { LabFrame } from '../../src/compute/run.ts';
import { edited, type Edit, type Weights } from './edits.ts';

export type Network = MLPClassifier | MLPRegressor;
export type Options = MLPClassifierOptions;

/** Step n of the timeline is the network after n epochs. */
export interface Epoch extends LabFrame {
  model: Network;
}

export interface Rows {
  X: DenseInput | number[][];
  y: number[];
}

export interface Task extends Rows {
  kind: 'MLPClassifier' | 'MLPRegressor';
  /** The layers and the activation. */
  shape: Options;
}

/** The options that can change in mid-run. */
export type Tuning = Record<'learningRateInit' | 'batchSize' | 'alpha' | 'l1Alpha', number>;

/** Plain backpropagation. It remembers only the weights, so it can stop and start at any epoch. */
export const plainDescent = {
  solver: 'sgd',
  momentum: 0,
  shuffle: false,
  standardize: false,
  nIterNoChange: 100_000,
} as const;

/** A run goes on for at least this long after an edit, to show what becomes of it. */
const epochsAfterEdit = 100;

export function weightsOf(model: { coefs: Matrix[]; intercepts: Float64Array[] }): Weights {
  return {
    coefs: model.coefs.map((layer) => layer.toArray()),
    intercepts: model.intercepts.map((layer) => [...layer]),
  };
}

function networkFor({ kind, shape }: Task, options: Options, weights?: Weights): Network {
  const start = weights && { coefsInit: weights.coefs, interceptsInit: weights.intercepts };
  const all = { ...plainDescent, ...shape, ...options, ...start };
  return kind === 'MLPClassifier' ? new MLPClassifier(all) : new MLPRegressor(all);
}

/** A network with just these weights, or with the library's first ones. */
export function untrained(task: Task, options: Options, weights?: Weights): Network {
  return networkFor(task, { ...options, maxIter: 0 }, weights).fit(task.X, task.y);
}

export interface Schedule {
  first: Weights;
  epochs: number;
  edits: readonly Edit[];
  /** Replace it between two frames to retune the run. */
  tuning: Tuning;
}

export function* train(task: Task, schedule: Schedule): Generator<Epoch, void> {
  const { first, epochs, edits } = schedule;
  const last = Math.max(epochs, ...edits.map(({ epoch }) => epoch + epochsAfterEdit));
  let { tuning } = schedule;
  let frame: Epoch = {
    phase: 'start',
    metrics: {},
    status: 'running',
    model: untrained(task, tuning, first),
  };
  let steps: Generator<Frame<Network>, void> | undefined;
  try {
    for (let epoch = 0; frame.status === 'running'; epoch++) {
      const due = edits.filter((edit) => edit.epoch === epoch);
      if (due.length > 0) {
        const model = untrained(task, tuning, edited(weightsOf(frame.model), due));
        frame = { ...frame, phase: 'edit', model };
      }
      yield frame;
      if (!steps || due.length > 0 || tuning !== schedule.tuning) {
        steps?.return();
        ({ tuning } = schedule);
        const options = { ...tuning, maxIter: last - epoch };
        steps = networkFor(task, options, weightsOf(frame.model)).steps(task.X, task.y);
      }
      do frame = steps.next().value!;
      while (frame.phase === 'batches');
    }
    yield frame;
  } finally {
    steps?.return();
  }
}

export interface Scores {
  loss: number;
  /** The share of mistakes, or for a surface R². */
  score: number;
}

export function lossOn(model: Network, { X, y }: Rows): number {
  return y.length > 0 ? model.lossOn(X, y) : NaN;
}

export function scoresOn(model: Network, rows: Rows): Scores {
  const isClassifier = model instanceof MLPClassifier;
  const score = rows.y.length > (isClassifier ? 0 : 1) ? model.score(rows.X, rows.y) : NaN;
  return { loss: lossOn(model, rows), score: isClassifier ? 1 - score : score };
}

/** The sums of the weights' sizes and squares. Biases are never penalised. */
export function normsOf({ coefs }: Weights): { l1: number; l2: number } {
  const all = coefs.flat(2);
  return {
    l1: all.reduce((sum, weight) => sum + Math.abs(weight), 0),
    l2: all.reduce((sum, weight) => sum + weight * weight, 0),
  };
}
