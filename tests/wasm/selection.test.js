import fc from 'fast-check';
import {
  CountVectorizer,
  GridSearchCV,
  KMeans,
  KNeighborsClassifier,
  KNeighborsRegressor,
  MLPClassifier,
  MultinomialNB,
  OneHotEncoder,
  StandardScaler,
  crossValScore,
  crossValScoreAsync,
  crossValidate,
  estimators,
  kFold,
  learningCurve,
  learningCurveAsync,
  load,
  makePipeline,
  permutationImportance,
  permutationImportanceAsync,
  rocAucScore,
  setWorkerCount,
  stratifiedKFold,
  takeRows,
  trainTestSplit,
  validationCurve,
  validationCurveAsync,
} from 'occam-ml';
import { describe, expect, test } from 'vitest';
import { expectClose, expectError, expectRejection, fixture } from '../support/expect.js';
import { seeded } from '../support/random.js';
import { loadTable } from '../support/tables.js';
import { sampleOf } from './samples.js';

const expected = fixture('selection');
const [penguins, cancer, diabetes] = ['penguins', 'breast-cancer', 'diabetes'].map(loadTable);
const { X, y } = penguins;
const inOrder = { shuffle: false };
const saved = JSON.stringify;
const scaled = (estimator) => makePipeline(new StandardScaler(), estimator);
const upTo = (count) => Array.from({ length: count }, (_, i) => i);
const sorted = (...lists) => lists.flatMap((list) => [...list]).sort((a, b) => a - b);
const countOf = (label, labels) => labels.filter((other) => other === label).length;
const anyLabels = fc.array(fc.constantFrom('a', 'a', 'a', 'b', 'b', 'c', 7), {
  minLength: 10,
  maxLength: 80,
});

describe('trainTestSplit', () => {
  test('is read by name or in order, and keeps rows with their labels', () => {
    const split = trainTestSplit(X, y, { testSize: 0.2, randomState: 1 });
    const [XTrain, XTest, yTrain, yTest] = split;
    expect({ ...split }).toMatchObject({ XTrain, XTest, yTrain, yTest });
    expect(XTest).toEqual([...split.testIndices].map((row) => X[row]));
    expect(yTrain).toEqual([...split.trainIndices].map((row) => y[row]));
    expect(sorted(split.trainIndices, split.testIndices)).toEqual(upTo(X.length));
    expect(trainTestSplit(X, { testSize: 0.2, randomState: 1 }).slice()).toEqual([XTrain, XTest]);
    expect(trainTestSplit(X, { testSize: 0.2, randomState: 2 }).XTest).not.toEqual(XTest);
  });

  test('sizes are shares or counts', () => {
    const sizes = (options) => trainTestSplit(upTo(100), options).map(({ length }) => length);
    expect(sizes()).toEqual([75, 25]);
    expect(sizes({ testSize: 0.07 })).toEqual([93, 7]);
    expect(sizes({ testSize: 1 })).toEqual([99, 1]);
    expect(sizes({ trainSize: 0.29 })).toEqual([29, 71]);
    expect(sizes({ trainSize: 10, testSize: 0.111 })).toEqual([10, 12]);
    expect(trainTestSplit(upTo(4), inOrder).XTest).toEqual([3]);
    for (const testSize of [0, 1.5, 100, '3'])
      expectError(() => sizes({ testSize }), 'bad-option', 'testSize');
    expectError(() => trainTestSplit(X, [1, 2]), 'bad-input', '342', '2');
    expectError(() => trainTestSplit([1]), 'bad-input', 'at least 2');
  });

  test('takes every form of rows', () => {
    const texts = ['a b', 'b', '', 'c a a', 'd'];
    const counter = new CountVectorizer().fit(texts);
    const sparse = counter.transform(texts);
    const dense = { data: Uint8Array.from(sparse.toArray().flat()), rows: 5, cols: 4 };
    const { XTrain, yTrain, trainIndices } = trainTestSplit(texts, Float32Array.from(upTo(5)));
    expect(yTrain).toEqual(Float32Array.from(trainIndices));
    expect(trainTestSplit(sparse).XTrain).toEqual(counter.transform(XTrain));
    expect(trainTestSplit(dense).XTrain.toArray()).toEqual(counter.transform(XTrain).toArray());
    expectError(() => takeRows(dense, [5]), 'bad-input', 'row 5');
  });

  test('stratified parts keep each share to within a row or two, and train on every class', () => {
    fc.assert(
      fc.property(anyLabels, fc.nat(), (labels, randomState) => {
        const { yTrain } = trainTestSplit(labels, labels, { stratify: true, randomState });
        for (const label of new Set(labels)) {
          const share = (countOf(label, labels) * yTrain.length) / labels.length;
          expect(countOf(label, yTrain)).toBeGreaterThan(0);
          expect(Math.abs(countOf(label, yTrain) - share)).toBeLessThan(1.5);
        }
      }),
    );
  });
});

describe('folds', () => {
  const tested = (folds) => folds.map((fold) => [...fold.test]);

  test("unshuffled, they are scikit-learn's", () => {
    expect(tested(stratifiedKFold(y, { nSplits: 7, ...inOrder }))).toEqual(expected.stratified);
    expect(tested(kFold(10, { nSplits: 4, ...inOrder }))).toEqual(expected.plain);
    expect(kFold(X)).toEqual(kFold(X.length));
    expectError(() => kFold(3), 'bad-input', '3 examples', '5 folds');
  });

  test('each row is tested once, evenly by class, whatever the classes are called', () => {
    fc.assert(
      fc.property(
        anyLabels,
        fc.integer({ min: 2, max: 10 }),
        fc.nat(),
        (labels, nSplits, randomState) => {
          const folds = stratifiedKFold(labels, { nSplits, randomState });
          expect(sorted(...tested(folds))).toEqual(upTo(labels.length));
          for (const { train, test: rows } of folds) {
            expect(sorted(train, rows)).toEqual(upTo(labels.length));
            expect(Math.abs(rows.length - labels.length / nSplits)).toBeLessThan(1);
            for (const label of new Set(labels)) {
              const share = countOf(label, labels) / nSplits;
              expect(Math.abs(countOf(label, takeRows(labels, rows)) - share)).toBeLessThan(1);
            }
          }
          const renamed = labels.map((label) => (label === 'a' ? 'z' : label));
          expect(stratifiedKFold(renamed, { nSplits, randomState })).toEqual(folds);
        },
      ),
    );
  });
});

describe('crossValScore', () => {
  test.each([
    ['manyClasses', new MultinomialNB(), penguins],
    ['twoClasses', scaled(new KNeighborsClassifier()), cancer],
    ['values', scaled(new KNeighborsRegressor()), diabetes],
  ])('each scoring of %s equals scikit-learn', (name, estimator, table) => {
    for (const [scoring, scores] of Object.entries(expected[name])) {
      expectClose(crossValScore(estimator, table.X, table.y, { scoring, ...inOrder }), scores);
    }
    expect(estimator.isFitted).toBe(false);
  });

  test('by default, equals a pipeline fitted by hand inside shuffled, stratified folds', () => {
    const pipeline = scaled(new KNeighborsClassifier());
    const folds = stratifiedKFold(y);
    const on = (rows) => [takeRows(X, rows), takeRows(y, rows)];
    const byHand = folds.map((fold) =>
      pipeline
        .clone()
        .fit(...on(fold.train))
        .score(...on(fold.test)),
    );
    const pairs = folds.map((fold) => [[...fold.train], [...fold.test]]);
    for (const cv of [undefined, folds, pairs])
      expect([...crossValScore(pipeline, X, y, { cv })]).toEqual(byHand);
  });

  test('takes texts, sparse rows, words, no y, and a search', () => {
    const labels = upTo(20).map((i) => i % 2 === 0);
    const texts = labels.map((isSpam, i) => `${isSpam ? 'win' : 'lunch'} w${i}`);
    const perfect = new Float64Array(5).fill(1);
    const bayes = new MultinomialNB();
    expect(crossValScore(makePipeline(new CountVectorizer(), bayes), texts, labels)).toEqual(
      perfect,
    );
    expect(crossValScore(bayes, new CountVectorizer().fitTransform(texts), labels)).toEqual(
      perfect,
    );
    const words = texts.map((text) => text.split(' '));
    const search = new GridSearchCV(makePipeline(new OneHotEncoder(), bayes), {
      'MultinomialNB.alpha': [1, 2],
    });
    expect(crossValScore(search, words, labels, { scoring: 'rocAuc' })).toEqual(perfect);
    expect(crossValScore(new KMeans({ nClusters: 2 }), X, { cv: 3 })).toHaveLength(3);
  });

  const classifiers = estimators.filter(({ schema }) => schema.role === 'classifier');
  test.each(classifiers.map((Class) => [Class.schema.name, Class]))(
    'ranks by the scores of %s',
    (_name, Class) => {
      const rows = sampleOf(Class.schema.inputs[0].type);
      const labels = upTo(rows.length).map((i) => (i % 2 === 0 || i % 7 === 0 ? 'ham' : 'spam'));
      const [fold] = stratifiedKFold(labels, { nSplits: 2 });
      const model = new Class().fit(takeRows(rows, fold.train), takeRows(labels, fold.train));
      const scores = (model.decisionFunction ?? model.predictProba).call(
        model,
        takeRows(rows, fold.test),
      );
      const area = rocAucScore(takeRows(labels, fold.test), scores);
      expect([...crossValScore(model, rows, labels, { cv: [fold], scoring: 'roc_auc' })]).toEqual([
        area,
      ]);
    },
  );

  test('a class with one example is tested once, with a warning', () => {
    for (const scoring of ['accuracy', 'neg_log_loss', 'roc_auc_ovr', 'f1_macro']) {
      const { testScore, warnings } = crossValidate(new MultinomialNB(), X, y.with(0, 'Emperor'), {
        scoring,
      });
      expect(testScore.every(Number.isFinite)).toBe(true);
      expect(warnings).toEqual([{ code: 'rare-class', message: expect.stringMatching('Emperor') }]);
    }
  });

  test('what cannot be done is refused by name', () => {
    const score = (options) => () => crossValScore(new MultinomialNB(), X, y, options);
    expectError(score({ cv: 1 }), 'bad-option', 'cv');
    expectError(score({ cv: [{ train: [0], test: [342] }] }), 'bad-option', '341');
    expectError(score({ scoring: 'best' }), 'bad-option', 'balanced_accuracy');
    expectError(score({ scoring: 'r2' }), 'bad-option', 'regressor');
    expectError(score({ scoring: 'f1' }), 'bad-option', 'f1_macro');
    expectError(score({ folds: 3 }), 'bad-option', 'folds');
    expectError(() => crossValScore(new StandardScaler(), X), 'bad-option', 'no score');
    expectError(
      () => crossValScore(new MultinomialNB(), X.with(300, [1, NaN, 1, 1]), y),
      'bad-input',
      'row 300',
    );
    expectError(
      () => crossValScore(new KNeighborsClassifier({ nNeighbors: 300 }), X, y),
      'bad-input',
      'Fold 0',
      '300',
    );
  });
});

describe('GridSearchCV', () => {
  test('equals scikit-learn', () => {
    const estimator = scaled(new KNeighborsRegressor());
    const paramGrid = {
      kneighborsregressor__weights: ['uniform', 'distance'],
      kneighborsregressor__nNeighbors: [1, 5, 20],
    };
    const search = new GridSearchCV({ estimator, paramGrid, returnTrainScore: true, ...inOrder });
    search.fit(diabetes.X, diabetes.y);
    for (const [name, column] of Object.entries(expected.search.results)) {
      expectClose(
        search.cvResults[name.replace(/_(.)/g, (_, letter) => letter.toUpperCase())],
        column,
      );
    }
    expect(search.bestIndex).toBe(expected.search.bestIndex);
    expect(search.bestScore).toBe(search.cvResults.meanTestScore[search.bestIndex]);
    expectClose(search.predict(diabetes.X.slice(0, 10)), expected.search.predictions);
    expect(estimator.isFitted).toBe(false);
    estimator.setParams(search.bestParams).fit(diabetes.X, diabetes.y);
    expect(saved(load(saved(search)).bestEstimator)).toBe(saved(estimator));
  });

  test('reports a point that fails, and throws if all do', () => {
    const searchOver = (nNeighbors) => new GridSearchCV(new KNeighborsClassifier(), { nNeighbors });
    const search = load(saved(searchOver([300, 3]).fit(X, y)));
    expect(search.bestParams).toEqual({ nNeighbors: 3 });
    expect(search.cvResults.meanTestScore[0]).toBeNaN();
    expect([...search.cvResults.rankTestScore]).toEqual([2, 1]);
    expect(search.cvResults.errors).toEqual([expect.stringMatching('300'), null]);
    expect(search.warnings.map(({ code }) => code)).toEqual(['fit-failed']);
    expectError(() => searchOver([300, 400]).fit(X, y), 'bad-input', 'Every point', '300');
    for (const values of [[0], 3, []])
      expectError(() => searchOver(values).fit(X, y), 'bad-option', 'nNeighbors');
    expectError(() => new GridSearchCV(new KMeans(), { k: [1] }), 'bad-option', "'k'");
  });

  test('steps through its points, scores as it was told to, and need not refit', () => {
    const grids = [{ alpha: Float64Array.of(1, 1e5) }, { fitPrior: [false] }];
    const search = new GridSearchCV(new MultinomialNB(), grids, { scoring: 'negLogLoss' });
    const frames = [...search.steps(X, y)];
    expect(frames.map(({ phase }) => phase)).toEqual(['search', 'search', 'search', 'refit']);
    expect(frames.map(({ model }) => model.cvResults.params.length)).toEqual([1, 2, 3, 3]);
    expect(search.score(X, y)).toBeLessThan(0);
    const { bestParams } = search;
    expect(search.setParams({ refit: false }).fit(X, y).bestParams).toEqual(bestParams);
    expectError(() => search.predict(X), 'bad-option', 'refit');
  });
});

describe('curves', () => {
  test('equal scikit-learn', () => {
    const options = { trainSizes: [100, 20, 353], ...inOrder };
    const learning = learningCurve(
      scaled(new KNeighborsRegressor()),
      diabetes.X,
      diabetes.y,
      options,
    );
    expectClose(learning, expected.learningCurve);
    const range = { paramName: 'alpha', paramRange: [1, 1e3, 1e5], ...inOrder };
    const { trainScores, testScores } = validationCurve(new MultinomialNB(), X, y, range);
    expectClose([trainScores, testScores], expected.validationCurve);
  });

  test('a small training set has every class, and one that fails is reported', () => {
    const curve = learningCurve(new KNeighborsClassifier({ nNeighbors: 4 }), X, y, {
      trainSizes: [3, 30],
      ...inOrder,
    });
    expect(curve.testScores.row(0).every(Number.isNaN)).toBe(true);
    expect(Math.min(...curve.testScores.row(1))).toBeGreaterThan(0.5);
    expect(curve.warnings[0].code).toBe('fit-failed');
    expect([...learningCurve(new MultinomialNB(), X, y).trainSizes]).toEqual([
      27, 88, 150, 211, 273,
    ]);
    expectError(
      () => learningCurve(new MultinomialNB(), X, y, { trainSizes: [999] }),
      'bad-option',
      '273',
    );
  });
});

test('permutation importance is the fall in score that each column should cause', () => {
  // With y = 2a + b for independent unit columns, R² falls by 2 × 4/5 and by 2 × 1/5.
  const rows = seeded(3)
    .matrix(2000, 2)
    .map((row) => [...row, 1]);
  const values = rows.map(([a, b]) => 2 * a + b);
  const model = new KNeighborsRegressor().fit(rows, values);
  const { importancesMean, importancesStd, importances } = permutationImportance(
    model,
    rows,
    values,
    { nRepeats: 4 },
  );
  expectClose(importancesMean, [1.6, 0.4, 0], 0.06);
  expect([importances.rows, importances.cols, importancesStd[2]]).toEqual([3, 4, 0]);
  expectError(() => permutationImportance(model.clone(), rows, values), 'not-fitted');
});

describe('in workers', () => {
  const network = scaled(new MLPClassifier({ hiddenLayerSizes: [4], maxIter: 5 }));
  const range = { paramName: 'mlpclassifier__alpha', paramRange: [0, 1] };
  const search = new GridSearchCV(network, { [range.paramName]: range.paramRange }, { cv: 3 });

  test.each([1, 2, 3])('%i give the same bits as none', async (count) => {
    setWorkerCount(count);
    const fitted = network.clone().fit(X, y);
    expect(await crossValScoreAsync(network, X, y)).toEqual(crossValScore(network, X, y));
    expect(await learningCurveAsync(network, X, y)).toEqual(learningCurve(network, X, y));
    expect(await validationCurveAsync(network, X, y, range)).toEqual(
      validationCurve(network, X, y, range),
    );
    expect(await permutationImportanceAsync(fitted, X, y)).toEqual(
      permutationImportance(fitted, X, y),
    );
    expect(saved(await search.clone().fitAsync(X, y))).toBe(saved(search.clone().fit(X, y)));
  });

  test('progress counts the fits, and the data is read when the call is made', async () => {
    const data = Float64Array.from(X.flat());
    const reports = [];
    const scores = crossValScoreAsync(network, { data, rows: X.length, cols: 4 }, y, {
      onProgress: (report) => reports.push(report),
    });
    data.fill(NaN);
    expect(await scores).toEqual(crossValScore(network, X, y));
    expect(reports.at(-1)).toMatchObject({
      step: reports.length,
      metrics: { done: 5, total: 5 },
      status: 'finished',
    });
  });

  test('a search can be cancelled, and the workers go on to other work', async () => {
    const stopper = new AbortController();
    const long = search
      .clone()
      .setParams({ paramGrid: { mlpclassifier__randomState: upTo(50_000) } });
    await expectRejection(
      long.fitAsync(X, y, { signal: stopper.signal, onProgress: () => stopper.abort() }),
      'aborted',
    );
    expect(long.isFitted).toBe(false);
    await expectRejection(crossValScoreAsync(network, X, y, { signal: stopper.signal }), 'aborted');
    await expectRejection(crossValScoreAsync(network, X, y, { cv: 'many' }), 'bad-option', 'cv');
    expect(await crossValScoreAsync(network, X, y)).toHaveLength(5);
  });
});
