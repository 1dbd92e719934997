import type { PCA } from 'occam-ml';
import type { TakeAway } from '../../src/compute/run.ts';
import { sumOf } from '../../src/numbers.ts';

/** What the digits and the tables share: how the variance divides among the components. */

export interface Spectrum {
  /** λ: the training variance along each component. */
  variances: number[];
  totalVariance: number;
  /** The share of the variance that the first 1, 2, 3… components keep. */
  trainKept: number[];
  testKept: number[];
  /** How many components are in use. */
  k: number;
}

function runningTotals(values: Iterable<number>): number[] {
  let total = 0;
  return Array.from(values, (value) => (total += value));
}

/** `model` must hold every component. Held-out rows are measured from the training mean. */
export function spectrumOf(model: PCA, Xtest: number[][], most = Infinity): Omit<Spectrum, 'k'> {
  const { explainedVariance, explainedVarianceRatio } = model;
  return {
    variances: [...explainedVariance].slice(0, most),
    totalVariance: sumOf(explainedVariance),
    trainKept: runningTotals(explainedVarianceRatio).slice(0, most),
    testKept: runningTotals(model.explainedVarianceRatioOn(Xtest)).slice(0, most),
  };
}

/** Scripts over `X` and `Xtest`. `nComponents` is a count, or below 1 a share. */
export function keptScripts(
  nComponents: number,
  standardise = false,
): Pick<TakeAway, 'javaScript' | 'python'> {
  const javaScript = standardise
    ? `const scaler = new StandardScaler().fit(X);
const [train, test] = [X, Xtest].map((rows) => scaler.transform(rows).toArray());`
    : 'const [train, test] = [X, Xtest];';
  const python = standardise
    ? `scaler = StandardScaler().fit(X)
train, test = scaler.transform(X), scaler.transform(Xtest)`
    : 'train, test = np.array(X), np.array(Xtest)';
  return {
    javaScript: {
      imports: standardise ? ['PCA', 'StandardScaler'] : ['PCA'],
      body: `${javaScript}
const model = new PCA({ nComponents: ${nComponents} }).fit(train);

function kept(rows) {
  const rebuilt = model.inverseTransform(model.transform(rows)).toArray();
  const { mean } = model;
  let [lost, spread] = [0, 0];
  rows.forEach((row, i) => row.forEach((value, j) => {
    lost += (value - rebuilt[i][j]) ** 2;
    spread += (value - mean[j]) ** 2;
  }));
  return 100 * (1 - lost / spread);
}

console.log('Components k:', model.nComponents);
console.log('Kept, training:', kept(train), '%');
console.log('Kept, held out:', kept(test), '%');`,
    },
    python: {
      imports: `import numpy as np\nfrom sklearn.decomposition import PCA${standardise ? '\nfrom sklearn.preprocessing import StandardScaler' : ''}`,
      body: `${python}
model = PCA(n_components=${nComponents}, svd_solver="full").fit(train)

def kept(rows):
    rebuilt = model.inverse_transform(model.transform(rows))
    return 100 * (1 - np.sum((rows - rebuilt) ** 2) / np.sum((rows - model.mean_) ** 2))

print("Components k:", model.n_components_)
print("Kept, training:", kept(train), "%")
print("Kept, held out:", kept(test), "%")`,
    },
  };
}
