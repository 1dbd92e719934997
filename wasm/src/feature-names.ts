import type { Fitted } from './engine/fitted.ts';
import { OccamError } from './errors.ts';
import type { WireMatrix } from './wire/types.ts';

/** The names of a transformer's columns, from those of its input. They are scikit-learn's. */
type Naming = (names: string[], fitted: Fitted) => string[];

function numbered(prefix: string, length: number): string[] {
  return Array.from({ length }, (_, place) => prefix + place);
}

/** The given names, or else x0, x1, … */
export function inputNames(given: readonly string[] | null | undefined, count: number): string[] {
  if (given === undefined || given === null) return numbered('x', count);
  const names: unknown[] = Array.isArray(given) ? [...(given as unknown[])] : [];
  if (names.length === count && names.every((name) => typeof name === 'string')) return names;
  const message = `inputFeatures must be an array of ${count} strings, one for each column.`;
  throw new OccamError('bad-input', message);
}

export const oneForEachAxis: Naming = (_, { algorithm, fields }) => {
  const axes = (fields['components'] ?? fields['clusterCenters']) as WireMatrix;
  return numbered(algorithm.toLowerCase(), axes.rows);
};

export const withIndicators: Naming = (names, { options, fields }) => {
  const flagged = options['addIndicator'] ? [...(fields['columnsWithGaps'] as Int32Array)] : [];
  return [...names, ...flagged.map((column) => `missingindicator_${names[column]}`)];
};

export const withRatios: Naming = (names, { options }) => {
  const ratios = (options['pairs'] as number[][] | null)?.map(
    ([top, bottom]) => `${names[top]}/${names[bottom]}`,
  );
  return names.concat(
    ratios ?? names.flatMap((top, j) => names.slice(j + 1).map((bottom) => `${top}/${bottom}`)),
  );
};
