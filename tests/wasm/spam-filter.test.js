import fc from 'fast-check';
import { SpamFilter, load } from 'occam-ml';
import { beforeAll, describe, expect, test } from 'vitest';
import { expectClose, expectError, fixture } from '../support/expect.js';
import { loadMail } from '../support/mail.js';

const mail = loadMail();
const pair = ['win money now', 'meeting at noon'];
const tiny = (options) => new SpamFilter(options).fit(pair, ['spam', 'ham']);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const slice = (from, to) => [mail.texts.slice(from, to), mail.labels.slice(from, to)];
const onSomeMail = (options) => new SpamFilter(options).fit(...slice(0, 1000));
const unseenMail = slice(5000);

describe.each(['svm', 'logistic', 'bayes'])('with %s', (classifier) => {
  test('one message of each class is enough', () => {
    expect(tiny({ classifier }).predict(['win money', 'win a prize', 'meeting'])).toEqual([
      'spam',
      'spam',
      'ham',
    ]);
  });

  test('it learns real mail', () => {
    expect(onSomeMail({ classifier }).score(...unseenMail)).toBeGreaterThan(0.94);
  });
});

test.each([
  ['Hindi', 'मुफ़्त इनाम जीतें', 'कल बैठक है', 'इनाम', 'बैठक'],
  ['Chinese', '恭喜中奖免费领取', '明天下午开会', '免费中奖', '下午开会吗'],
  ['Russian', 'ВЫИГРАЙ деньги сейчас', 'встреча в полдень', 'выиграй', 'Встреча'],
  ['emoji', '💰🎁', '📅☕', '💰', '☕'],
])('it works in %s', (_script, spam, ham, ...queries) => {
  expect(new SpamFilter().fit([spam, ham], [1, 0]).predict(queries)).toEqual([1, 0]);
});

describe('labels', () => {
  test.each([
    [['SPAM', 'work'], {}],
    [[true, false], {}],
    [[1, -1], {}],
    [['junk', 'ok'], { spamLabel: 'junk' }],
    [[0, 1], { spamLabel: 0 }],
  ])('%j come back as given, with spam first', (labels, options) => {
    const filter = new SpamFilter(options).fit(pair, labels);
    expect(filter.predict(pair)).toEqual(labels);
    const { probability } = filter.explain('win');
    expect(probability).toBeGreaterThan(0.5);
    expectClose(filter.predictProba(['win']).data[filter.classes.indexOf(labels[0])], probability);
  });

  test('that leave spam in doubt are refused', () => {
    expectError(() => new SpamFilter().fit(pair, ['cat', 'dog']), 'bad-input', 'spamLabel');
    expectError(() => tiny({ spamLabel: 'junk' }), 'bad-input', 'junk');
    expectError(() => new SpamFilter().fit(pair, ['spam', 'spam']), 'bad-input', '2 classes');
    expectError(() => new SpamFilter().fit([...pair, 'c'], [0, 1, 2]), 'bad-input', '3 classes');
  });
});

test('nothing known gets a finite probability', () => {
  for (const filter of [tiny(), onSomeMail(), new SpamFilter().fit(['', ''], [0, 1])]) {
    for (const p of filter.predictProba(['', ' ', 'zzqx qqzv']).data) {
      expect(p > 0 && p < 1).toBe(true);
    }
  }
});

test('without cues, two messages with one bag score alike', () => {
  const messages = ['Free money, not work!', 'work not money free'];
  const [first, second] = onSomeMail({ useCues: false }).decisionFunction(messages);
  expectClose(first, second);
});

test('the cost of a false alarm divides the odds', () => {
  const logOdds = (falseAlarmCost) => tiny({ falseAlarmCost }).explain('win').logOdds;
  expectClose(logOdds(1) - logOdds(9), Math.log(9));
});

test.each([true, false])('an explanation adds up, with useCues %s', (useCues) => {
  const filter = onSomeMail({ useCues });
  const messages = fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom(...unseenMail[0]));
  fc.assert(
    fc.property(messages, (text) => {
      const { probability, logOdds, bias, words, cues, pieces } = filter.explain(text);
      const pulls = (parts) => sum(parts.map(({ pull }) => pull));
      expectClose(bias + pulls(words) + pulls(cues), logOdds);
      expectClose(pulls(pieces), pulls(words));
      expect(pieces.map((piece) => piece.text).join('')).toBe(text.normalize('NFC'));
      const strengths = words.map(({ pull }) => Math.abs(pull));
      expect(strengths).toEqual(strengths.toSorted((a, b) => b - a));
      expect(filter.predict([text])).toEqual([probability > 0.5 ? 'spam' : 'ham']);
    }),
  );
});

test('the telling words point their own way', () => {
  const { spam, ham } = onSomeMail().tellingWords({ n: 20 });
  expect(spam.map(({ word }) => word)).toContain('click');
  expect(ham.filter(({ weight }) => weight < 0)).toHaveLength(20);
  expect(tiny().tellingWords().spam).toHaveLength(3);
});

describe('partialFit', () => {
  test('flips a marked message at once, and spares the rest', () => {
    const filter = onSomeMail();
    const before = filter.score(...unseenMail);
    for (const text of mail.texts.slice(2000, 2005)) {
      const other = filter.predict([text])[0] === 'spam' ? 'ham' : 'spam';
      expect(filter.partialFit([text], [other]).predict([text])).toEqual([other]);
    }
    expect(filter.score(...unseenMail)).toBeGreaterThan(before - 0.02);
  });

  test('learns new words, and they are saved', () => {
    const filter = tiny().partialFit(['cheap watches'], ['spam']);
    expect(load(JSON.stringify(filter)).predict(['watches'])).toEqual(['spam']);
  });

  test('learns a stream from a start of two messages', () => {
    const filter = tiny();
    for (let i = 0; i < 600; i++) filter.partialFit(...slice(i, i + 1));
    expect(filter.score(...unseenMail)).toBeGreaterThan(0.94);
  });

  test('refuses a third label, and stays as it was', () => {
    const filter = tiny();
    expectError(() => filter.partialFit(['hello'], ['eggs']), 'bad-input', 'eggs');
    expect(filter.explain('hello win')).toEqual(tiny().explain('hello win'));
  });
});

describe('on all the mail, over five folds', () => {
  const heldOut = [];
  beforeAll(() => {
    for (let fold = 0; fold < 5; fold++) {
      const part = (list, isTest) => list.filter((_, i) => (i % 5 === fold) === isTest);
      const filter = new SpamFilter().fit(part(mail.texts, false), part(mail.labels, false));
      const probabilities = filter.predictProba(part(mail.texts, true)).toArray();
      part(mail.labels, true).forEach((label, i) => {
        heldOut.push({ p: probabilities[i][1], isSpam: label === 'spam' });
      });
    }
  }, 120_000);

  test("it makes at most 0.8 of scikit-learn's errors, and no more false alarms", () => {
    const baseline = fixture('spam-filter');
    const errors = heldOut.filter(({ p, isSpam }) => p > 0.5 !== isSpam);
    expect(errors.length).toBeLessThanOrEqual(0.8 * baseline.errors);
    expect(errors.filter(({ isSpam }) => !isSpam).length).toBeLessThanOrEqual(baseline.falseAlarms);
  });

  test('its probabilities are calibrated', () => {
    const logLoss = -sum(heldOut.map(({ p, isSpam }) => Math.log(isSpam ? p : 1 - p)));
    expect(logLoss / heldOut.length).toBeLessThan(0.03);
    const edges = [0, 0.02, 0.2, 0.8, 0.98, 1.01];
    const binGaps = edges.slice(1).map((top, bin) => {
      const inBin = heldOut.filter(({ p }) => p >= edges[bin] && p < top);
      return Math.abs(sum(inBin.map(({ p, isSpam }) => p - isSpam)));
    });
    expect(sum(binGaps) / heldOut.length).toBeLessThan(0.01);
  });
});

test('the mail is whole and masked', () => {
  expect(mail.texts).toHaveLength(6046);
  expect(mail.labels.filter((label) => label === 'spam')).toHaveLength(1896);
  const addresses = mail.texts.flatMap((text) => text.match(/\w@[\w-]+\.\w{1,3}/g) ?? []);
  expect(new Set(addresses)).toEqual(new Set(['e@example.com']));
});
