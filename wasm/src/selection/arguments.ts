import { optionName } from '../compose/pipeline.ts';
import { OccamError, show } from '../errors.ts';
import { checkAsyncOptions } from '../estimator.ts';
import type { AlgorithmSchema, TypeSchema } from '../schema.ts';
import type { VectorInput } from '../values.ts';
import { isList, isObject } from '../wire/types.ts';

/** A name of scikit-learn's, such as `'f1_macro'`, or the same in camelCase. */
export type Scoring = string;

export interface ValidationOptions {
  /** A number of folds, or the rows of each. Default: `5`. */
  cv?: number | readonly ({ train: VectorInput; test: VectorInput } | readonly VectorInput[])[];
  /** By default, the estimator's own `score`. */
  scoring?: Scoring | null;
  /** Default: `true`. */
  shuffle?: boolean;
  randomState?: number | null;
}

/** The values to try for each option, or several such grids. */
export type ParamGrid = Grid | readonly Grid[];
type Grid = Record<string, ArrayLike<unknown>>;

/** Reads `(y, options)`, where either may be left out. */
export function withOptions<Options>([first, second]: unknown[]): [y: unknown, options: Options] {
  const isOptions = second === undefined && isObject(first) && !('data' in first);
  const [y, options] = isOptions ? [undefined, first] : [first ?? undefined, second ?? {}];
  if (!isObject(options))
    throw new OccamError('bad-option', `The options must be an object, but are ${show(options)}.`);
  checkAsyncOptions(options);
  return [y, options as Options];
}

const listOf = (item: TypeSchema): TypeSchema => ({ kind: 'list', of: [item] });
const orNull = (type: TypeSchema): TypeSchema => ({ kind: 'union', of: [type, { kind: 'null' }] });

/** What turns the options of selection/cross_validation.h into wire values. The core checks them. */
export function validationType({ options }: AlgorithmSchema): TypeSchema {
  const rows: TypeSchema = { kind: 'integers' };
  const split = ['train', 'test'].map((name) => ({ name, type: rows }));
  const grid = options.members?.map(({ name, type }) => ({ name, type: listOf(type) }));
  const types: Record<string, TypeSchema> = {
    estimator: options,
    paramGrid: orNull(listOf({ kind: 'options', members: grid })),
    cv: {
      kind: 'union',
      of: [{ kind: 'integer', min: 2 }, listOf({ kind: 'record', members: split })],
    },
    scoring: orNull({ kind: 'choice' }),
    shuffle: { kind: 'boolean' },
    randomState: { kind: 'integer', min: 0 },
    returnTrainScore: { kind: 'boolean' },
    refit: { kind: 'boolean' },
  };
  return {
    kind: 'options',
    members: Object.entries(types).map(([name, type]) => ({ name, type })),
  };
}

/** Sorted by name as in scikit-learn, so that the same point wins a tie. */
function spellGrid(grid: unknown, schema: AlgorithmSchema): unknown {
  if (!isObject(grid)) return grid;
  const entries = Object.entries(grid).map(
    ([key, values]) => [optionName(schema, key), values] as const,
  );
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function spellScoring(scoring: unknown): unknown {
  if (typeof scoring === 'function') {
    throw new OccamError(
      'bad-option',
      "scoring must be a name, such as 'f1_macro', not a function.",
    );
  }
  if (typeof scoring !== 'string') return scoring;
  return scoring.replace(/(?<=[a-z\d])[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

export function asFold(fold: unknown): unknown {
  return isList(fold) ? { train: fold[0], test: fold[1] } : fold;
}

/** Gives the one spelling that the core takes, of options that have several. */
export function spellOptions(given: object, schema: AlgorithmSchema): Record<string, unknown> {
  const { cv, scoring, paramGrid } = given as Record<string, unknown>;
  const grids: unknown = isObject(paramGrid) ? [paramGrid] : paramGrid;
  return {
    ...given,
    cv: Array.isArray(cv) ? cv.map(asFold) : cv,
    scoring: spellScoring(scoring),
    paramGrid: Array.isArray(grids) ? grids.map((grid) => spellGrid(grid, schema)) : grids,
  };
}
