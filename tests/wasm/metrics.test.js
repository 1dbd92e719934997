import fc from 'fast-check';
import * as occam from 'occam-ml';
import { describe, expect, test } from 'vitest';
import { expectClose, expectError, fixture } from '../support/expect.js';

const { accuracyScore, adjustedRandScore, confusionMatrix, f1Score, logLoss, rocAucScore } = occam;
const averaged = [occam.precisionScore, occam.recallScore, f1Score];

describe('equals scikit-learn', () => {
  const { y, predicted, proba, ...expected } = fixture('metrics');
  const isLast = y.map((label) => label === y.at(-1));
  const score = proba.map((row) => row[2]);
  const same = (ours, theirs) => expectClose(ours, theirs, 1e-12);

  test('on predicted labels', () => {
    same(accuracyScore(y, predicted), expected.accuracy);
    same(occam.balancedAccuracyScore(y, predicted), expected.balanced);
    same(confusionMatrix(y, predicted), expected.confusion);
    same(adjustedRandScore(y, predicted), expected.rand);
    for (const [average, scores] of Object.entries(expected.averaged)) {
      averaged.forEach((measure, k) => same(measure(y, predicted, { average }), scores[k]));
    }
    const flagged = score.map((value) => value > 0.4);
    averaged.forEach((measure, k) => same(measure(isLast, flagged), expected.binary[k]));
    const { precision, recall, fscore, support } = occam.precisionRecallFscoreSupport(y, predicted);
    same([precision, recall, fscore, support], expected.perClass);
  });

  test('on scores with ties', () => {
    const { fpr, tpr, thresholds } = occam.rocCurve(isLast, score);
    expect(thresholds[0]).toBe(Infinity);
    same([fpr, tpr, thresholds.slice(1)], expected.roc);
    same(rocAucScore(isLast, score), expected.auc);
    for (const [multiClass, average, area] of expected.manyAuc) {
      same(rocAucScore(y, proba, { multiClass, average }), area);
    }
    same(Object.values(occam.precisionRecallCurve(isLast, score)), expected.precisionRecall);
    same(occam.averagePrecisionScore(isLast, score), expected.averagePrecision[0]);
    same(occam.averagePrecisionScore(y, proba), expected.averagePrecision[1]);
    same([logLoss(isLast, score), logLoss(y, proba)], expected.logLoss);
  });

  test('on predicted numbers', () => {
    const { truth, guess, scores } = expected.regression;
    const names = ['r2Score', 'meanSquaredError', 'rootMeanSquaredError', 'meanAbsoluteError'];
    names.forEach((name, k) => same(occam[name](truth, guess), scores[k]));
  });
});

test('the area under the ROC curve is the share of pairs in order, a tie counting half', () => {
  const scores = fc.array(fc.integer({ min: 0, max: 5 }), { minLength: 1 });
  fc.assert(
    fc.property(scores, scores, (positives, negatives) => {
      const wins = positives.flatMap((p) => negatives.map((n) => (Math.sign(p - n) + 1) / 2));
      const labels = [...positives.map(() => 2), ...negatives.map(() => 1)];
      const share = wins.reduce((sum, win) => sum + win) / wins.length;
      expectClose(rocAucScore(labels, [...positives, ...negatives]), share);
    }),
  );
});

test.each([
  [1, 0],
  [1, 2],
  [1, -1],
  [true, false],
  ['spam', 'work'],
  ['dog', 'cat'],
])('%s is positive beside %s', (yes, no) => {
  const [truth, guess] = [
    [yes, yes, no],
    [yes, no, no],
  ];
  expect(occam.recallScore(truth, guess)).toBe(0.5);
  expect(occam.recallScore(truth, guess, { posLabel: no })).toBe(1);
});

test('booleans pair with 0 and 1, but strings do not', () => {
  expect(f1Score([true, false], Int32Array.of(1, 0))).toBe(1);
  expect(f1Score([true, false], [true, false], { posLabel: 1 })).toBe(1);
  expectError(() => accuracyScore(['1', '0'], [1, 0]), 'bad-input', 'kinds of label');
});

test('0 / 0 gives 0, or what is asked for', () => {
  for (const measure of averaged) expect(measure([0, 0], [0, 0])).toBe(0);
  expect(occam.precisionScore([1, 0], [0, 0], { zeroDivision: 1 })).toBe(1);
});

test('labels choose and order the classes', () => {
  const counts = confusionMatrix([...'abbc'], [...'aabc'], { labels: [...'baz'] });
  expectClose(counts, [1, 1, 0, 0, 1, 0, 0, 0, 0]);
  expectClose(logLoss(['b'], [[0.75, 0.25]], { labels: ['a', 'b'] }), Math.log(4));
});

test.each([
  ['true', [1, 0, 0.5, 0.5]],
  ['pred', [2 / 3, 0, 1 / 3, 1]],
  ['all', [0.5, 0, 0.25, 0.25]],
])('a confusion matrix gives shares of %s', (normalize, shares) => {
  expectClose(confusionMatrix([...'aabb'], [...'aaab'], { normalize }), shares);
});

test('R² does not depend on the unit', () => {
  for (const unit of [1e-200, 1e200]) {
    expectClose(occam.r2Score([0, unit, 2 * unit], [0, unit, 3 * unit]), 0.5);
  }
});

test('a sure mistake has a finite log loss, and trivial groupings agree', () => {
  expect(logLoss([0, 1], [1, 0])).toBeLessThan(40);
  expect(adjustedRandScore([0, 0], ['a', 'a'])).toBe(1);
  expect(adjustedRandScore([0], [5])).toBe(1);
});

test('what has no answer is refused', () => {
  expectError(() => f1Score([0, 1, 2], [0, 1, 2]), 'bad-option', '3 classes', 'macro');
  expectError(() => f1Score([0, 1], [0, 1], { posLabel: 7 }), 'bad-option', 'posLabel is 7');
  expectError(() => accuracyScore([0, 1, 1], [0, 1]), 'bad-input', '3', '2');
  expectError(() => accuracyScore([], []), 'bad-input');
  expectError(() => rocAucScore([1, 1], [0.2, 0.4]), 'bad-input', '2 classes');
  expectError(() => rocAucScore([0, 1, 2], [0.2, 0.4, 0.5]), 'bad-input', '3 classes');
  expectError(() => logLoss([0, 1], [0.5, 2]), 'bad-input', 'row 1');
  expectError(() => occam.meanSquaredError([1, NaN], [1, 2]), 'bad-input', 'row 1');
});
