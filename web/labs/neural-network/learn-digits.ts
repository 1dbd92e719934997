import { accuracyScore, logLoss, randomNormal, type MLPClassifier } from 'occam-ml';
import { loadTable } from '../../src/compute/datasets.ts';
import { memo } from '../../src/compute/memo.ts';
import type { Run } from '../../src/compute/run.ts';
import type { Weights } from './edits.ts';
import { pixelsOf, side, strokesOf } from './handwriting.ts';
import { javaScriptFor, pythonFor, stretchesOf } from './scripts.ts';
import { heldOutDigits, type Settings } from './settings.ts';
import {
  normsOf,
  train,
  weightsOf,
  type Epoch,
  type Rows,
  type Scores,
  type Task,
  type Tuning,
} from './training.ts';

export interface DigitScene {
  part: 'digits';
  /** The picture being read, and its digit if it is a held-out one. */
  pixels: number[];
  truth: number | undefined;
  probabilities: number[];
  /** The sums z that go into the softmax. */
  sums: number[];
  /** Each first-layer neuron's weights as a picture, and what it gives for `pixels`. */
  neurons: { weights: Float32Array; activation: number }[];
  norms: { l1: number; l2: number };
  /** The first few held-out digits that are read wrongly. */
  mistakes: { pixels: number[]; truth: number; guess: number }[];
  training: Scores;
  heldOut: Scores;
}

const [cols, white, batchSize, mistakesShown] = [side * side, 255, 20, 12];

const digitsBetween = memo(async (start: number, end?: number) => {
  const table = await loadTable('mnist');
  const levels = table.X.slice(start, end);
  const data = new Float64Array(levels.length * cols);
  levels.forEach((row, index) => data.set(row, index * cols));
  for (let cell = 0; cell < data.length; cell++) data[cell] /= white;
  const y = table.y.slice(start, end).map(Number);
  return { X: { data, rows: y.length, cols }, y, levels, names: table.names };
}, 3);

/** The first layer starts very small, so that its pictures show learning and not noise. */
function firstWeights(sizes: number[], seed: number): Weights {
  const layers = sizes.slice(1);
  return {
    coefs: layers.map((neurons, layer) =>
      randomNormal({ rows: sizes[layer], cols: neurons, randomState: 2 * seed + layer })
        .toArray()
        .map((row) => row.map((draw) => Math.round((layer === 0 ? 50 : 3000) * draw) / 1e4)),
    ),
    intercepts: layers.map((neurons) => Array.from({ length: neurons }, () => 0)),
  };
}

function tuningOf({ digitRate, digitLambda }: Settings): Tuning {
  return { learningRateInit: digitRate, batchSize, alpha: digitLambda * batchSize, l1Alpha: 0 };
}

function read(model: MLPClassifier, { X, y }: Rows): Scores & { guesses: number[] } {
  const probabilities = model.predictProba(X);
  const guesses = probabilities.toArray().map((row) => row.indexOf(Math.max(...row)));
  const loss = logLoss(y, probabilities, { labels: model.classes });
  return { loss, score: 1 - accuracyScore(y, guesses), guesses };
}

export async function learnDigits(settings: Settings): Promise<Run<Settings, DigitScene, Epoch>> {
  const { digitNeurons, digitCount, digitEpochs, randomState } = settings;
  const rows = await digitsBetween(0, digitCount);
  const test = await digitsBetween(-heldOutDigits);
  const hiddenLayerSizes = digitNeurons > 0 ? [digitNeurons] : [];
  const shape = { hiddenLayerSizes, activation: 'relu' } as const;
  const task: Task = { X: rows.X, y: rows.y, kind: 'MLPClassifier', shape };
  const first = firstWeights([cols, ...hiddenLayerSizes, 10], randomState);
  const schedule = { first, epochs: digitEpochs, edits: [], tuning: tuningOf(settings) };
  const heldOutPixels = (row: number): number[] => test.levels[row].map((level) => level / white);

  // Each stroke of the pen asks for a scene, and must not wait for thousands of digits to be read.
  const readings = new WeakMap<Epoch, ReturnType<typeof read>[]>();
  function readingsAt(frame: Epoch): ReturnType<typeof read>[] {
    const known =
      readings.get(frame) ?? [rows, test].map((some) => read(frame.model as MLPClassifier, some));
    readings.set(frame, known);
    return known;
  }

  return {
    frames: train(task, schedule),
    retune: (now) => void (schedule.tuning = tuningOf(now)),

    measure(frame) {
      const [training, heldOut] = readingsAt(frame);
      return { training: training.loss, heldOut: heldOut.loss };
    },

    scene({ frame, settings: { strokes, example } }) {
      const [{ loss, score }, { guesses, ...heldOut }] = readingsAt(frame);
      const pixels = strokes.length > 0 ? pixelsOf(strokesOf(strokes)) : heldOutPixels(example);
      const signals = [pixels, ...frame.model.activations([pixels]).map(({ data }) => [...data])];
      const weights = weightsOf(frame.model);
      const [lastCoefs, lastInputs] = [weights.coefs.at(-1)!, signals.at(-2)!];
      const wrong = [...guesses.keys()].filter((row) => guesses[row] !== test.y[row]);
      return {
        part: 'digits',
        pixels,
        truth: strokes.length > 0 ? undefined : test.y[example],
        probabilities: signals.at(-1)!,
        sums: weights.intercepts
          .at(-1)!
          .map((bias, digit) => lastInputs.reduce((z, a, j) => z + a * lastCoefs[j][digit], bias)),
        neurons: signals[1].map((activation, neuron) => ({
          weights: Float32Array.from(weights.coefs[0], (row) => row[neuron]),
          activation,
        })),
        norms: normsOf(weights),
        mistakes: wrong
          .slice(0, mistakesShown)
          .map((row) => ({ pixels: heldOutPixels(row), truth: test.y[row], guess: guesses[row] })),
        training: { loss, score },
        heldOut,
      };
    },

    takeAway(moment) {
      const stretches = stretchesOf(moment, settings, [], tuningOf);
      const recipe = { task, stretches, hasTest: true, scale: white };
      return {
        table: {
          columns: [...rows.names, 'digit', 'held out'],
          rows: [rows, test].flatMap((some) =>
            some.levels.map((row, index) => [...row, some.y[index], some === test]),
          ),
        },
        model: moment.frame.model,
        variables: { train: rows.levels, y: rows.y, test: test.levels, yTest: test.y, ...first },
        javaScript: javaScriptFor(recipe),
        python: pythonFor(recipe, moment.frame),
      };
    },
  };
}
