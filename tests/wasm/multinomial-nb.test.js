import { CountVectorizer, MultinomialNB } from 'occam-ml';
import { expect, test } from 'vitest';
import { expectClose, expectError, fixture } from '../support/expect.js';
import { holdOut, loadTable } from '../support/tables.js';

const { X, y, Xtest } = holdOut(loadTable('digits'));

test('equals scikit-learn on the digits', () => {
  const expected = fixture('text').bayes;
  const model = new MultinomialNB().fit(X, y);
  expectClose(model.classLogPrior, expected.classLogPrior);
  expectClose(model.featureLogProb, expected.featureLogProb);
  expectClose(model.predictProba(Xtest.slice(0, 20)), expected.probabilities);
  expect(model.predict(Xtest)).toEqual(expected.predictions);
});

test('learning one class at a time equals learning all at once', () => {
  const model = new MultinomialNB();
  for (const digit of [3, 9, 0, 1, 8, 2, 7, 4, 6, 5]) {
    model.partialFit(
      X.filter((_, i) => y[i] === digit),
      y.filter((label) => label === digit),
    );
  }
  expect(JSON.stringify(model)).toBe(JSON.stringify(new MultinomialNB().fit(X, y)));
});

test('a message of unseen words gets the prior', () => {
  const counter = new CountVectorizer();
  const model = new MultinomialNB().fit(counter.fitTransform(['a b', 'b c', 'd']), [0, 0, 1]);
  expectClose(model.predictProba(counter.transform(['', 'zzz'])), [2 / 3, 1 / 3, 2 / 3, 1 / 3]);
});

test('a failed partialFit changes nothing', () => {
  const model = new MultinomialNB().fit(
    [
      [1, 0],
      [0, 1],
    ],
    ['a', 'b'],
  );
  expectError(
    () =>
      model.partialFit(
        [
          [1, 1],
          [0, -1],
        ],
        ['c', 'a'],
      ),
    'bad-input',
    'row 1, column 1',
  );
  expect(model.predictProba([[1, 0]]).cols).toBe(2);
});
