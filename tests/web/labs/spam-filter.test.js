import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { SpamFilter, init, load, tokenize } from 'occam-ml';
import { beforeAll, expect, test } from 'vitest';
import { describeLab } from '../support/describe-lab.js';
import { useSite } from '../support/site.js';

const site = useSite();
const corpus = JSON.parse(gunzipSync(readFileSync('build/data/mail.json.gzip')));
const labelOf = new Map(corpus.texts.map((text, row) => [text, corpus.labels[row]]));
const distinct = [...labelOf.keys()];
const heldOut = distinct.slice(-1200);

beforeAll(() => init());

function trainOnFirst(count, falseAlarmCost) {
  const texts = distinct.slice(0, count);
  return new SpamFilter({ useCues: false, falseAlarmCost }).fit(
    texts,
    texts.map((text) => labelOf.get(text)),
  );
}

async function expectErrors(lab, filter, texts) {
  const verdicts = filter.predict(texts);
  const wrong = texts.filter((text, row) => verdicts[row] !== labelOf.get(text));
  const missed = wrong.filter((text) => labelOf.get(text) === 'spam').length;
  expect(await lab.figures()).toMatchObject({
    'Missed spam': String(missed),
    'False alarms': String(wrong.length - missed),
    'Held-out error': `${((100 * wrong.length) / texts.length).toFixed(1)}%`,
  });
}

async function write(lab, text, label = '1. Your message') {
  await lab.page.getByRole('textbox', { name: label }).fill(text);
  return lab.settle();
}

async function mark(lab, place, button = 'Mark as spam') {
  await lab.page.getByRole('radio').nth(place).check();
  return (await lab.settle()).press(button);
}

const verdictOf = (lab) => lab.page.locator('.verdict [role=status] strong').innerText();

test('judges each keystroke as the library does, and keeps what is typed private and as text', async () => {
  const lab = await site.open('spam-filter');
  const filter = trainOnFirst(4700, 2);
  await expectErrors(lab, filter, heldOut);

  const message = '<b>Re</b>: I said the rpm is wrong';
  await (await write(lab, '')).page.getByRole('textbox').pressSequentially(message);
  await lab.settle();
  // The library's cost divides the odds by 2, where the lab moves the threshold.
  const z = filter.decisionFunction([message])[0] + Math.log(2);
  expect(await lab.figure('Score z')).toBeCloseTo(z, 2);
  expect(await verdictOf(lab)).toBe('Not spam');
  const { bias, sums } = (await lab.result()).scene.reading;
  expect(bias + sums.towards + sums.away).toBeCloseTo(z, 9);
  expect(await lab.page.locator('.tinted').textContent()).toBe(message);
  expect(lab.page.url()).not.toContain('rpm');
});

test('a mark teaches the filter and leaves the held-out score, and can be undone', async () => {
  const lab = await (
    await site.open('spam-filter', 'part=inbox&cost=1')
  ).press('Start from just 20');
  const untaught = await lab.figures();
  const { row, label, chance } = (await lab.result()).scene.list[16];
  expect([label, chance < 0.5]).toEqual(['spam', true]);

  await mark(lab, 16);
  expect(await verdictOf(lab)).toBe('Spam');
  const filter = trainOnFirst(20, 1).partialFit([heldOut[row]], ['spam']);
  await expectErrors(lab, filter, heldOut.toSpliced(row, 1));
  expect(await (await lab.press('Undo')).figures()).toEqual(untaught);
});

test('the study of three classifiers agrees with choosing each, at a cost dragged on the plot', async () => {
  const lab = await site.open('spam-filter', 'part=mistakes&trainSize=300');
  await lab.drag([2, 20], [10, 20]);
  expect((await lab.result()).settings.cost).toBe(10);
  for (const name of ['Naive Bayes', 'Logistic regression', 'Linear SVM']) {
    const figures = await (await lab.set('classifier', name)).figures();
    const cells = await lab.page.locator('.rivals [aria-current=true] td').allInnerTexts();
    expect(cells).toEqual([name, figures['False alarms'], figures['Missed spam']]);
  }
});

test('neither shows nor exports mail or words that are unfit for a classroom', async () => {
  const hidden = new Set(corpus.hiddenWords);
  const unfit = new Set(corpus.texts.filter((_, row) => !corpus.showable[row]));
  const opened = heldOut.findIndex((text) => unfit.has(text));
  const lab = await site.open('spam-filter', `part=inbox&cost=100&opened=${opened}`);
  const shown = [];
  for (const part of ['Inbox', 'Mistakes']) {
    const { scene } = await (await lab.set('part', part)).result();
    expect([scene.opened, ...scene.list].filter(({ row }) => unfit.has(heldOut[row]))).toEqual([]);
    shown.push(JSON.stringify(scene));
  }
  const model = String(await lab.download('Model'));
  // The weights are in base64, whose letters spell any short word by chance.
  const withoutWeights = JSON.stringify(JSON.parse(model), (key, value) =>
    key === 'base64' ? undefined : value,
  );
  shown.push(withoutWeights, String(await lab.download('Data')));
  expect(tokenize(shown.join(' ')).filter((word) => hidden.has(word))).toEqual([]);
  expect(load(model).predict(['Click here for your free money'])).toEqual(['spam']);
});

describeLab(site, 'spam-filter', {
  states: [
    'part=bag&useCues=true',
    'part=inbox&trainSize=20&markedSpam=3_5&markedGood=0_12',
    'part=mistakes&classifier=bayes&cost=0.1',
  ],
  experiments: {
    async 'Misspell the giveaways'(lab) {
      const { words } = (await lab.result()).scene.reading;
      const misspelt = words.filter(({ word }) => /[a-z]/.test(word));
      expect(misspelt.map(({ pull }) => pull)).toEqual([0, 0, 0, 0, 0]);
      expect(await verdictOf(lab)).toBe('Not spam');
      await write(lab, 'Click here for your free money');
      expect(await lab.figure('Chance of spam')).toBeGreaterThan(99);
    },
    async 'Be too polite'(lab) {
      expect(await verdictOf(lab)).toBe('Spam');
      const spam = distinct.slice(0, 4700).filter((text) => labelOf.get(text) === 'spam').length;
      const { telling } = (await lab.result()).scene;
      for (const polite of ['please', 'you']) {
        const { spamCount, hamCount } = telling.spam.find(({ word }) => word === polite);
        expect(spamCount / spam).toBeGreaterThan(hamCount / (4700 - spam));
      }
    },
    async 'Reverse the meaning'(lab) {
      const { isOneBag, reading, twin } = (await lab.result()).scene;
      expect(isOneBag).toBe(true);
      // The same pulls are added in another order.
      expect(reading.logOdds).toBeCloseTo(twin.logOdds, 12);
    },
    async 'Teach a beginner'(lab) {
      const { before, list } = (await lab.result()).scene;
      expect(list.slice(0, 17).every((mail) => mail.mark === mail.label)).toBe(true);
      expect(await lab.figure('Held-out error')).toBeLessThan(
        0.55 * (await lab.figure('Before your marks')),
      );
      await lab.press('Clear marks');
      const spam = before.spread.spam.reduce((sum, count) => sum + count);
      expect(await lab.figure('Missed spam')).toBeGreaterThan(0.6 * spam);
    },
    async 'Protect good mail'(lab, { scene: { errors } }) {
      expect(await lab.figure('False alarms')).toBeLessThan(errors.falseAlarms);
      expect(await lab.figure('Missed spam')).toBeGreaterThan(3 * errors.missed);
    },
  },
  challenges: {
    async 'Sneak it past'(lab) {
      await write(lab, 'I think the meeting: click here for your free money');
      await write(lab, 'Re: url cnet 2002 rpm wrote. Click here for your free money');
      expect(await lab.wonChallenges()).toEqual([]);
      await write(lab, 'Re: newsisfree cnet spambayes. Click here for your free money');
    },
    async 'Teach with three marks'(lab) {
      await (await lab.set('part', 'Inbox')).set('trainSize', 20);
      for (const place of [16, 33]) await mark(lab, place);
      expect(await lab.wonChallenges()).toEqual([]);
      await mark(lab, 36);
    },
    async 'Split one bag'(lab) {
      await lab.set('part', 'One bag');
      await write(lab, 'Re: rpm\n\nI wrote:\n> your money\n> url 2002', 'One message');
      await write(lab, 'YOUR MONEY!!! 2002 I RPM URL WROTE RE', 'The same words');
      expect(await lab.wonChallenges()).toEqual([]);
      await lab.set('useCues', true);
    },
  },
});
