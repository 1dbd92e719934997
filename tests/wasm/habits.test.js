import * as occam from 'occam-ml';
import { describe, expect, test } from 'vitest';
import { expectError, expectRejection } from '../support/expect.js';

const { CountVectorizer, GridSearchCV, LogisticRegression, Ridge, load, makePipeline } = occam;
const X = Array.from({ length: 24 }, (_, i) => [i + 1, (i % 5) + 1, (i % 7) + 1]);
const y = X.map(([first]) => Number(first > 12));
const takeX = occam.estimators.filter(({ schema }) => schema.inputs[0].name === 'X');
const named = (classes) => classes.map((Class) => [Class.name, Class]);

describe('nFeaturesIn', () => {
  test.each(named(takeX.filter(({ name }) => !name.startsWith('Dummy'))))('of %s', (_, Class) => {
    expectError(() => new Class().nFeaturesIn, 'not-fitted');
    expect(load(JSON.stringify(new Class().fit(X, y))).nFeaturesIn).toBe(3);
  });

  test('of a pipeline or a search is that of its first step', () => {
    const model = makePipeline(new occam.PCA({ nComponents: 2 }), new Ridge()).fit(X, y);
    expect([model.nFeaturesIn, model.getStep(1).nFeaturesIn]).toEqual([3, 2]);
    expect(new GridSearchCV(model, { ridge__alpha: [1, 2] }).fit(X, y).nFeaturesIn).toBe(3);
    expect(new occam.TableVectorizer().fit([{ a: 1, b: 'x' }]).nFeaturesIn).toBe(2);
    const texts = makePipeline(new CountVectorizer(), new occam.SVC()).fit(['a b', 'c'], [0, 1]);
    expect([texts.nFeaturesIn, texts.getStep(1).nFeaturesIn]).toEqual([undefined, 3]);
  });
});

describe('getFeatureNamesOut', () => {
  const transformers = takeX.filter(({ prototype }) => 'transform' in prototype);
  test.each(named(transformers))('of %s names each column once', (_, Class) => {
    const model = new Class().fit(X);
    expect(new Set(model.getFeatureNamesOut()).size).toBe(model.transform(X).cols);
  });

  test('needs a name for each column', () => {
    const model = new occam.StandardScaler().fit(X);
    expectError(() => model.getFeatureNamesOut(['a']), 'bad-input', 'inputFeatures', '3');
  });

  test("of a pipeline gives scikit-learn's names", () => {
    const gappy = [
      [1, NaN],
      [2, 5],
      [4, 6],
    ];
    const steps = [
      new occam.SimpleImputer({ addIndicator: true }),
      new occam.StandardScaler(),
      new occam.PolynomialFeatures({ interactionOnly: true, includeBias: false }),
    ];
    const model = makePipeline(...steps, new Ridge());
    expectError(() => model.getFeatureNamesOut(), 'not-fitted');
    const flag = 'missingindicator_b';
    const expected = ['a', 'b', flag, 'a b', `a ${flag}`, `b ${flag}`];
    expect(model.fit(gappy, [1, 2, 3]).getFeatureNamesOut(['a', 'b'])).toEqual(expected);
    const reduced = makePipeline(...steps, new occam.PCA({ nComponents: 2 })).fit(gappy);
    expect(reduced.getFeatureNamesOut()).toEqual(['pca0', 'pca1']);
    const words = makePipeline(new CountVectorizer(), new Ridge()).fit(['b a', 'c'], [1, 2]);
    expect(words.getFeatureNamesOut()).toEqual(['a', 'b', 'c']);
  });

  test('of ratios follows their columns', () => {
    const namesOf = (options) =>
      new occam.RatioFeatures(options).fit(X).getFeatureNamesOut(['a', 'b', 'c']).slice(3);
    expect(namesOf()).toEqual(['a/b', 'a/c', 'b/c']);
    expect(namesOf({ pairs: [[2, 0]] })).toEqual(['c/a']);
  });
});

test.each([CountVectorizer, occam.TfidfVectorizer])("stopWords takes 'english'", (Class) => {
  const model = new Class({ stopWords: 'english' }).fit(["It's the film that we did not like"]);
  const loaded = load(JSON.stringify(model));
  expect(loaded.getFeatureNamesOut()).toEqual(['film', 'like', 'not']);
  expect(loaded.getParams().stopWords).toBe('english');
  expect(new Class({ stopWords: [] }).fit(['the']).getFeatureNamesOut()).toEqual(['the']);
  expectError(() => new Class({ stopWords: 'french' }), 'bad-option', "'english'");
});

describe('a slip that would give a wrong answer in silence', () => {
  test('sample weights are refused, but not the classes of partialFit', () => {
    expectError(() => new Ridge().fit(X, y, y), 'bad-input', 'sample weights');
    expectError(() => new Ridge().fit(X, y).score(X, y, y), 'bad-input', 'sample weights');
    expectError(() => occam.accuracyScore(y, y, y), 'bad-input', 'sample weights');
    expectError(() => new occam.KMeans().fit(X, null, y), 'bad-input', 'sample weights');
    expect(['A b'].map(occam.tokenize)).toEqual([['a', 'b']]);
    const bayes = new occam.MultinomialNB().partialFit(X, y, [0, 1]).partialFit(X, y, [0, 1]);
    expect([...bayes.classCount]).toEqual([24, 24]);
  });

  test('score takes true for 1, and refuses strings for numbers', () => {
    const model = new LogisticRegression().fit(X, y);
    expect(model.score(X, y.map(Boolean))).toBe(1);
    expectError(() => model.score(X, y.map(String)), 'bad-input', 'different kinds');
  });

  test('a quantity given to a classifier gives a warning', () => {
    const warningsOn = (labels) => new occam.DecisionTreeClassifier().fit(X, labels).warnings;
    expect(warningsOn(X.map(([first]) => first / 3))).toMatchObject([{ code: 'many-classes' }]);
    expect(warningsOn(y.map((label) => label + 0.5))).toEqual([]);
  });

  test('options in the wrong place are refused or followed', async () => {
    expectError(() => new GridSearchCV(new Ridge(), { alpha: [1] }, 3), 'bad-option', 'object');
    const signal = new AbortController();
    await expectRejection(new Ridge().fitAsync(X, y, { signal }), 'bad-option', 'signal');
    await expectRejection(
      occam.crossValScoreAsync(new Ridge(), X, y, { onProgress: 1 }),
      'bad-option',
    );
    await expectRejection(new Ridge().fitAsync(X, y, AbortSignal.abort()), 'aborted');
  });
});

test('named columns are sent to TableVectorizer', () => {
  for (const table of [[{ a: 1 }], { rows: 1, columns: [{ name: 'a', values: [1] }] }]) {
    expectError(() => new Ridge().fit(table, [1]), 'bad-input', 'TableVectorizer');
  }
});
