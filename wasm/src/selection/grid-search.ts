import { trainInBackground } from '../background/pool.ts';
import { Composite, optionsOf, partAsEstimator, requireEstimator } from '../compose/composite.ts';
import type { InputsOf, QueriesOf } from '../compose/composite.ts';
import type { Fitted } from '../engine/fitted.ts';
import type { Job } from '../engine/training.ts';
import { OccamError } from '../errors.ts';
import { Estimator, type AnyEstimator, type FitAsyncOptions } from '../estimator.ts';
import type { AlgorithmSchema } from '../schema.ts';
import type { Progress } from '../values.ts';
import { fromWire } from '../wire/from-wire.ts';
import { isObject, type Wire, type WireRecord } from '../wire/types.ts';
import {
  spellOptions,
  validationType,
  withOptions,
  type ParamGrid,
  type ValidationOptions,
} from './arguments.ts';
import { runInWorkers } from './shares.ts';
import { planTrials } from './trials.ts';

export interface GridSearchOptions extends ValidationOptions {
  paramGrid?: ParamGrid;
  /** Fit the best point on all the data, so that the search can predict. Default: `true`. */
  refit?: boolean;
  returnTrainScore?: boolean;
}

/** Columns with an item for each point of the grid. A point that failed has NaN for its scores. */
export interface CvResults {
  params: Record<string, unknown>[];
  meanTestScore: Float64Array;
  stdTestScore: Float64Array;
  rankTestScore: Int32Array;
  /** Why each point failed, or null. */
  errors: (string | null)[];
  meanTrainScore?: Float64Array;
  stdTrainScore?: Float64Array;
  [fold: `split${number}${'Test' | 'Train'}Score`]: Float64Array;
}

interface Scores {
  folds: Float64Array;
  mean: number;
  deviation: number;
}

/** The fields of selection/grid_search.cpp. */
interface Findings {
  points: { params: WireRecord; test: Scores; train: Scores; rank: number; error: string | null }[];
  bestIndex: number;
  best: Wire;
}

function searchSchema(inner: AlgorithmSchema): AlgorithmSchema {
  return {
    name: `GridSearchCV(${inner.name})`,
    role: inner.role,
    options: validationType(inner),
    model: {
      kind: 'record',
      members: ['points', 'bestIndex'].map((name) => ({ name, type: { kind: 'any' } })),
    },
    inputs: inner.inputs,
    methods: inner.methods.filter(({ access }) => access === 'query'),
  };
}

function scoreColumns({ points }: Findings, side: 'test' | 'train'): Record<string, Float64Array> {
  const column = (read: (scores: Scores) => number): Float64Array =>
    Float64Array.from(points, (point) => (point.error === null ? read(point[side]) : NaN));
  const name = side === 'test' ? 'TestScore' : 'TrainScore';
  const columns = {
    [`mean${name}`]: column(({ mean }) => mean),
    [`std${name}`]: column(({ deviation }) => deviation),
  };
  points[0][side].folds.forEach(
    (_, k) => (columns[`split${k}${name}`] = column(({ folds }) => folds[k])),
  );
  return columns;
}

function showParams(params: WireRecord): Record<string, unknown> {
  return fromWire(structuredClone(params)) as Record<string, unknown>;
}

class GridSearch<Inner extends AnyEstimator> extends Composite<GridSearchOptions, InputsOf<Inner>> {
  readonly #template: Inner;

  constructor(
    first: Inner | (GridSearchOptions & { estimator: Inner }),
    paramGrid?: ParamGrid,
    options?: GridSearchOptions,
  ) {
    const [, settings] = withOptions<GridSearchOptions>([undefined, options]);
    const isPositional = first instanceof Estimator || !isObject(first);
    const { estimator, ...given } = isPositional
      ? { paramGrid, ...settings, estimator: first }
      : first;
    requireEstimator(estimator, "GridSearchCV's estimator");
    super(searchSchema(estimator.schema), { estimator: optionsOf(estimator) });
    this.#template = estimator.clone() as Inner;
    if (given.paramGrid === undefined) {
      throw new OccamError(
        'bad-option',
        'GridSearchCV needs a paramGrid, such as { alpha: [0.1, 1] }.',
      );
    }
    this.setParams(given);
  }

  override setParams(changes: GridSearchOptions): this {
    if (!isObject(changes)) return super.setParams(changes);
    if (changes['estimator'] instanceof Estimator) {
      throw new OccamError('bad-option', 'For another estimator, make a new GridSearchCV.');
    }
    return super.setParams(spellOptions(changes, this.#template.schema));
  }

  /** The place of the best point in `cvResults`. The first wins a tie. */
  get bestIndex(): number {
    return this.#findings.bestIndex;
  }

  get bestParams(): Record<string, unknown> {
    return showParams(this.#bestPoint.params);
  }

  /** The best point's mean score over the folds. */
  get bestScore(): number {
    return this.#bestPoint.test.mean;
  }

  /** A copy of the estimator with the best options, fitted on all the data unless `refit` is false. */
  get bestEstimator(): Inner {
    const base = this.requireFitted().options['estimator'] as WireRecord;
    const options = { ...base, ...this.#bestPoint.params };
    const { best: part } = this.#findings;
    return partAsEstimator(this.#template, options, part ? { options, part } : undefined);
  }

  get cvResults(): CvResults {
    const findings = this.#findings;
    const hasTrainScores = this.requireFitted().options['returnTrainScore'] === true;
    return {
      params: findings.points.map(({ params }) => showParams(params)),
      ...scoreColumns(findings, 'test'),
      ...(hasTrainScores && scoreColumns(findings, 'train')),
      rankTestScore: Int32Array.from(findings.points, ({ rank }) => rank),
      errors: findings.points.map(({ error }) => error),
    } as CvResults;
  }

  protected override predictor(): AnyEstimator {
    return this.bestEstimator;
  }

  protected override reader(): AnyEstimator {
    return this.bestEstimator;
  }

  protected override blank(): this {
    return new (this.constructor as typeof GridSearch)(this.#template, {}) as never;
  }

  /** The trials are spread over the workers. One of them then judges the points, and refits. */
  protected override async inBackground(
    job: Job,
    { signal, onProgress }: FitAsyncOptions,
  ): Promise<Fitted> {
    let step = 0;
    const report = (progress: Progress): void => onProgress?.({ ...progress, step: ++step });
    const { name } = this.#template.schema;
    const { refit: _refit, ...options } = job.options;
    const plan = planTrials(this.#template.schema, options, job.inputs);
    const trials = await runInWorkers(plan, {
      signal,
      onProgress: (progress) => report({ ...progress, phase: 'search', status: 'running' }),
    });
    const inputs = [...plan.job.inputs.slice(0, job.inputs.length), trials as unknown as Wire];
    const finish = { ...job, algorithm: `FinishedSearch(${name})`, inputs };
    const fitted = await trainInBackground(finish, { signal, onProgress: report });
    return { ...fitted, algorithm: job.algorithm };
  }

  get #findings(): Findings {
    return this.requireFitted().fields as unknown as Findings;
  }

  get #bestPoint(): Findings['points'][number] {
    const { points, bestIndex } = this.#findings;
    if (bestIndex >= 0) return points[bestIndex];
    throw new OccamError('not-fitted', 'No point of the grid has a score yet.');
  }
}

export type GridSearchCV<Inner extends AnyEstimator = AnyEstimator> = GridSearch<Inner> &
  QueriesOf<Inner>;

/** Cross-validates each point of a grid, then fits the best on all the data and answers as it does. */
export const GridSearchCV = GridSearch as unknown as {
  new <Inner extends AnyEstimator>(
    estimator: Inner,
    paramGrid: ParamGrid,
    options?: GridSearchOptions,
  ): GridSearchCV<Inner>;
  new <Inner extends AnyEstimator>(
    options: GridSearchOptions & { estimator: Inner; paramGrid: ParamGrid },
  ): GridSearchCV<Inner>;
};
