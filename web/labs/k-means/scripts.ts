import type { Frame, KMeans, KMeansOptions } from 'occam-ml';
import { optionsCode, trainingCode } from '../../src/compute/code.ts';
import type { Moment, TakeAway } from '../../src/compute/run.ts';

export function javaScriptFor(
  moment: Moment<unknown, unknown>,
  options: KMeansOptions,
): TakeAway['javaScript'] {
  const training = trainingCode(moment, {
    estimator: `new KMeans(${optionsCode(options)})`,
    inputs: 'X',
  });
  return {
    imports: ['KMeans'],
    body: `${training}\nconsole.log('Training cost J:', model.inertia / X.length);`,
  };
}

/** scikit-learn draws other random numbers, so it is given the first centres. */
export function pythonFrom(first: Frame<KMeans>): TakeAway['python'] {
  const init = first.model.clusterCenters.toArray();
  return {
    imports: 'import numpy as np\nfrom sklearn.cluster import KMeans',
    body: `first_centres = np.array(${JSON.stringify(init)}, dtype=float)
model = KMeans(n_clusters=${init.length}, init=first_centres, n_init=1, tol=0).fit(X)
print("Training cost J:", model.inertia_ / len(X))`,
  };
}
