import {
  CountVectorizer,
  KMeans,
  KNeighborsClassifier,
  MLPClassifier,
  MultinomialNB,
  SimpleImputer,
  StandardScaler,
  estimators,
  load,
  makePipeline,
} from 'occam-ml';
import { expect, test } from 'vitest';
import { expectClose, expectError } from '../support/expect.js';
import { holdOut, loadTable } from '../support/tables.js';
import { sampleOf } from './samples.js';

const { X, y, Xtest, ytest } = holdOut(loadTable('penguins'));
const saved = JSON.stringify;

test('equals its steps done by hand, and leaves them as they were', () => {
  const steps = [new StandardScaler(), new KNeighborsClassifier({ nNeighbors: 3 })];
  const before = saved(steps);
  const pipeline = makePipeline(...steps).fit(X, y);
  expect(saved(steps)).toBe(before);

  const [scaler, neighbors] = steps;
  neighbors.fit(scaler.fitTransform(X), y);
  expect(pipeline.predictProba(Xtest)).toEqual(neighbors.predictProba(scaler.transform(Xtest)));
  expect(pipeline.score(Xtest, ytest)).toBe(neighbors.score(scaler.transform(Xtest), ytest));
  expect(pipeline.classes).toEqual(['Adelie', 'Chinstrap', 'Gentoo']);
  expect(saved(Object.values(load(saved(pipeline)).namedSteps))).toBe(saved(steps));
  expect(saved(pipeline.getStep(-1))).toBe(saved(pipeline.getStep('KNeighborsClassifier')));
  expectError(() => pipeline.getStep('ridge'), 'bad-input', 'standardscaler');
});

const takesMatrix = estimators.filter(({ schema }) =>
  ['matrix', 'features'].includes(schema.inputs[0].type.kind),
);

test.each(takesMatrix.map((Class) => [Class.schema.name, Class]))(
  'answers as %s does',
  (_name, Class) => {
    const inputs = Class.schema.inputs.map(({ type }) => sampleOf(type));
    const [alone, pipeline] = [new Class(), makePipeline(new SimpleImputer(), new Class())];
    for (const model of [alone, pipeline]) model.fit(...inputs);
    const methods = ['predict', 'predictProba', 'decisionFunction', 'transform', 'scoreSamples'];
    for (const name of methods)
      expect(pipeline[name]?.(inputs[0])).toEqual(alone[name]?.(inputs[0]));
    for (const name of ['score', 'selectThreshold']) expect(name in pipeline).toBe(name in alone);
  },
);

test('options are named by step, in any case, and a clone has its own', () => {
  const pipeline = makePipeline(new StandardScaler(), new StandardScaler(), new KMeans());
  const twin = pipeline.clone();
  for (const [nClusters, key] of [
    'kmeans__nClusters',
    'KMeans__nClusters',
    'kMeans.nClusters',
  ].entries()) {
    expect(twin.setParams({ [key]: nClusters + 2 }).getParams().kmeans__nClusters).toBe(
      nClusters + 2,
    );
  }
  expect(
    twin.setParams({ 'standardscaler-2__withStd': false }).getStep(1).getParams().withStd,
  ).toBe(false);
  expect(twin.fitPredict(X)).toEqual(twin.getStep(-1).labels);
  expect(pipeline.getParams().kmeans__nClusters).toBe(8);
  expectError(() => twin.setParams({ nClusters: 2 }), 'bad-option', 'kmeans__nClusters');
});

test('a live option reaches the last step, before or after its first step', () => {
  const Z = new StandardScaler().fitTransform(X);
  for (const wait of [0, 2]) {
    const network = new MLPClassifier({ hiddenLayerSizes: [3], maxIter: 5 });
    const pipeline = makePipeline(new StandardScaler(), network);
    const runs = [network.steps(Z, y), pipeline.steps(X, y)];
    for (let step = 0; step < wait; step++) for (const run of runs) run.next();
    network.setParams({ learningRateInit: 0.3 });
    pipeline.setParams({ mlpclassifier__learningRateInit: 0.3 });
    const [alone, piped] = runs.map((run) => [...run].at(-1).model);
    expect(saved(piped.getStep(-1))).toBe(saved(alone));
  }
});

test('takes texts, passes updates to its last step, and nests', () => {
  const pipeline = makePipeline(makePipeline(new CountVectorizer()), new MultinomialNB());
  pipeline.fit(['win cash', 'lunch today'], ['spam', 'ham']);
  const earlier = load(saved(pipeline));
  expect(pipeline.partialFit(['cash', 'cash', 'cash'], ['ham', 'ham', 'ham'])).toBe(pipeline);
  expect([earlier.predict(['cash']), pipeline.predict(['cash'])]).toEqual([['spam'], ['ham']]);
  pipeline.setParams({ pipeline__countvectorizer__binary: true });
});

test('gathers the warnings of every step', () => {
  const pipeline = makePipeline(new SimpleImputer(), new KMeans({ nClusters: 3 }));
  pipeline.fit([1, 1, 2, 2].map((x) => [x, null]));
  const ofSteps = Object.values(pipeline.namedSteps).map(({ warnings }) => warnings);
  expect(ofSteps.map(({ length }) => length)).toEqual([1, 1]);
  expect(pipeline.warnings).toEqual(ofSteps.flat());
});

test('inverts if every step does', () => {
  const pipeline = makePipeline(new StandardScaler({ withStd: false }), new StandardScaler());
  expectClose(pipeline.inverseTransform(pipeline.fitTransform(X)), X);
  expect(makePipeline(new SimpleImputer(), new StandardScaler()).inverseTransform).toBeUndefined();
});

test('steps that do not fit together are refused', () => {
  expectError(() => makePipeline(), 'bad-option', 'at least one');
  expectError(() => makePipeline(StandardScaler, new KMeans()), 'bad-option', 'Step 0');
  expectError(() => makePipeline(new MultinomialNB(), new KMeans()), 'bad-option', 'MultinomialNB');
  expectError(
    () => makePipeline(new StandardScaler(), new CountVectorizer()).fit(X),
    'bad-input',
    'strings',
  );
});
