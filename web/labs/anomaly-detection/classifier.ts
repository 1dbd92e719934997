import { RandomForestClassifier } from 'occam-ml';
import { featuresOf } from './features.ts';
import type { Row } from './rows.ts';
import { truthOf, valuesOf } from './scores.ts';
import type { Settings } from './settings.ts';

/** How many test rows of each kind a model flags. */
export type Flagged = Record<Row['kind'], number>;

/** A classifier needs fraud to learn from, so it is given the validation rows too. */
export async function* trainClassifier(settings: Settings): AsyncIterable<Flagged> {
  const { rows } = await featuresOf(settings);
  const known = rows.filter(({ role }) => role !== 'test');
  const test = rows.filter(({ role }) => role === 'test');
  const forest = await new RandomForestClassifier({ nEstimators: 50 }).fitAsync(
    valuesOf(known),
    truthOf(known),
  );
  const flagged = { normal: 0, anomaly: 0, novel: 0 };
  forest.predict(valuesOf(test)).forEach((flag, row) => (flagged[test[row].kind] += Number(flag)));
  yield flagged;
}
