import {
  ContentBasedRecommender,
  MatrixFactorization,
  rootMeanSquaredError,
  type Frame,
} from 'occam-ml';
import { optionsCode, trainingCode } from '../../src/compute/code.ts';
import type { Run } from '../../src/compute/run.ts';
import type { Recommender } from './movielens.ts';
import type { Settings } from './settings.ts';
import { columnOf, keptBack, people, rowOf, tableFeatures, tableFilms } from './small-table.ts';

interface Fit {
  /** For each person. In a content-based model θ₀ comes first. */
  theta: number[][];
  /** For each film. In a content-based model x₀ = 1 comes first. */
  x: number[][];
  /** What is added back to each film's predictions. */
  means: number[];
  /** For each cell, and not clipped to the scale, so that J can be checked by hand. */
  predictions: number[];
}

export interface TableScene extends Fit {
  part: 'table';
  cost: number;
  squaredErrors: number;
  trainingRmse: number;
  rmse: number;
}

type TableFrame = Frame<Recommender>;

/** Someone with no ratings is not in the model, and has the θ of 0 that the penalty would give. */
function fitOf(model: Recommender, { method, subtractsMeans, cells }: Settings): Fit {
  const [userRows, itemRows] = [model.userFactors.toArray(), model.itemFactors.toArray()];
  const zeros = itemRows[0].map(() => 0);
  const withIntercept = (first: number, rest: number[] = zeros): number[] =>
    method === 'content' ? [first, ...rest] : rest;
  const users = people.map((person) => model.users.indexOf(person));
  const items = tableFilms.map((film) => model.items.indexOf(film));
  const theta = users.map((user) => withIntercept(model.userBias[user] ?? 0, userRows[user]));
  const x = items.map((item) => withIntercept(1, itemRows[item]));
  const means = items.map((item) =>
    subtractsMeans ? model.globalMean + (model.itemBias[item] ?? 0) : 0,
  );
  const predictions = cells.map((_, cell) =>
    theta[columnOf(cell)].reduce(
      (sum, weight, factor) => sum + weight * x[rowOf(cell)][factor],
      means[rowOf(cell)],
    ),
  );
  return { theta, x, means, predictions };
}

function heldOutRmse({ predictions }: Fit, cells: readonly number[]): number {
  const tests = [...cells.keys()].filter((cell) => cells[cell] === 0 && cell in keptBack);
  if (tests.length === 0) return NaN;
  return rootMeanSquaredError(
    tests.map((cell) => keptBack[cell]!),
    tests.map((cell) => predictions[cell]),
  );
}

export function runOnTable(settings: Settings): Run<Settings, TableScene, TableFrame> {
  const { cells, method, solver, learningRate, randomState } = settings;
  const rated = [...cells.keys()].filter((cell) => cells[cell] > 0);
  if (rated.length === 0) throw new Error('The table is empty. Give a cell some stars, or undo.');
  const train = {
    users: rated.map((cell) => people[columnOf(cell)]),
    items: rated.map((cell) => tableFilms[rowOf(cell)]),
    ratings: rated.map((cell) => cells[cell]),
  };
  const shared = {
    alpha: settings.tableAlpha,
    normalization: settings.subtractsMeans ? 'mean' : 'none',
  } as const;
  const factoring = {
    ...shared,
    nFactors: settings.tableFactors,
    solver,
    ...(solver === 'gd' && { learningRate }),
    randomState,
  };
  const described = { ...train, itemFeatures: tableFeatures };
  const isContent = method === 'content';

  return {
    frames: isContent
      ? new ContentBasedRecommender(shared).steps(described)
      : new MatrixFactorization(factoring).steps(train),

    measure: ({ model }) => ({ heldOutRmse: heldOutRmse(fitOf(model, settings), cells) }),

    scene({ frame: { model, metrics } }) {
      const fit = fitOf(model, settings);
      return {
        part: 'table',
        ...fit,
        cost: metrics['cost'],
        squaredErrors: rated.length * metrics['rmse'] ** 2,
        trainingRmse: metrics['rmse'],
        rmse: heldOutRmse(fit, cells),
      };
    },

    takeAway(moment) {
      const { model } = moment.frame;
      const { predictions } = fitOf(model, settings);
      const name = isContent ? 'ContentBasedRecommender' : 'MatrixFactorization';
      const training = trainingCode(moment, {
        estimator: `new ${name}(${optionsCode(isContent ? shared : factoring)})`,
        inputs: 'table',
      });
      return {
        table: {
          columns: ['person', 'film', 'rating', 'held out', 'prediction'],
          rows: cells.map((stars, cell) => [
            people[columnOf(cell)],
            tableFilms[rowOf(cell)],
            stars || '',
            stars > 0 ? '' : (keptBack[cell] ?? ''),
            predictions[cell],
          ]),
        },
        model,
        variables: { table: isContent ? described : train },
        javaScript: {
          imports: [name],
          body: `${training}
const learned = [...model.userFactors.data${isContent ? '' : ', ...model.itemFactors.data'}];
const penalty = ${shared.alpha} * learned.reduce((sum, value) => sum + value ** 2, 0);
console.log('Training RMSE:', model.trainingRmse);
console.log('Cost J:', (table.ratings.length * model.trainingRmse ** 2 + penalty) / 2);`,
        },
      };
    },
  };
}
