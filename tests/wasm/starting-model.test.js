import { describe, expect, it } from 'vitest';
import {
  Lasso,
  LinearRegression,
  LinearSVC,
  LogisticRegression,
  MLPClassifier,
  MLPRegressor,
  load,
} from 'occam-ml';

const X = [
  [0, 1],
  [1, 3],
  [2, 2],
  [4, 0],
];
const y = [0, 0, 1, 1];

describe('maxIter: 0', () => {
  it.each(['gd', 'auto'])('leaves logistic regression by %s at initialTheta', (solver) => {
    const options = { solver, penalty: 'none', initialTheta: [0.5, -1, 2], maxIter: 0 };
    const [frame, ...rest] = new LogisticRegression(options).steps(X, y);
    const losses = X.map(([a, b], i) => Math.log1p(Math.exp((1 - 2 * y[i]) * (0.5 - a + 2 * b))));
    expect(rest).toEqual([]);
    expect(frame).toMatchObject({ phase: 'start', status: 'iteration-limit' });
    expect(frame.metrics.cost).toBeCloseTo(losses.reduce((a, b) => a + b) / 4, 12);
    expect(frame.model.nIter).toBe(0);
    expect([...frame.model.coef.data]).toEqual([-1, 2]);
    expect(frame.model.intercept[0]).toBeCloseTo(0.5, 12);
  });

  it('leaves the other linear models at zero', () => {
    for (const model of [new LinearRegression({ solver: 'gd' }), new Lasso(), new LinearSVC()]) {
      const { coef, nIter } = model.setParams({ maxIter: 0 }).fit(X, y);
      expect([nIter, ...(coef.data ?? coef)].map(Math.abs)).toEqual([0, 0, 0]);
    }
  });

  it.each(['adam', 'lbfgs'])('gives a network the weights that %s starts from', (solver) => {
    for (const Network of [MLPClassifier, MLPRegressor]) {
      const options = { solver, hiddenLayerSizes: [3], standardize: false, shuffle: false };
      const start = load(JSON.stringify(new Network({ ...options, maxIter: 0 }).fit(X, y)));
      expect(start.nIter).toBe(0);
      expect(start.loss).toBeCloseTo(start.gradient(X, y).cost, 6);

      const given = { coefsInit: start.coefs, interceptsInit: start.intercepts };
      const resumed = new Network({ ...options, ...given, maxIter: 3 }).fit(X, y);
      const whole = new Network({ ...options, maxIter: 3 }).fit(X, y);
      expect(resumed.lossCurve).toEqual(whole.lossCurve);
    }
  });
});
