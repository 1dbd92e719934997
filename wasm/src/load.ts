import { estimators, type LoadedEstimator } from '../generated/catalogue.ts';
import { OccamError, show } from './errors.ts';
import { adopt, type AnyEstimator } from './estimator.ts';
import { readSaved, type SavedModel } from './saved.ts';

/** Opens a model saved with `JSON.stringify(model)`. Name its class for exact types: `load<KMeans>(…)`. */
export function load<Loaded extends AnyEstimator = LoadedEstimator>(
  saved: string | SavedModel,
): Loaded {
  const state = readSaved(saved);
  const Class = estimators.find(({ schema }) => schema.name === state.algorithm);
  if (!Class) {
    const message = `Could not load the model. This Occam has no ${show(state.algorithm)}.`;
    throw new OccamError('bad-model', message);
  }
  const estimator: AnyEstimator = new Class();
  estimator[adopt](state);
  return estimator as Loaded;
}
