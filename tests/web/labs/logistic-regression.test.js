import { expect, test } from 'vitest';
import { describeLab } from '../support/describe-lab.js';
import { useSite } from '../support/site.js';

const site = useSite();
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The training points, each with its features and its h, worked by hand. */
function examplesOf({ points, classifiers: [{ theta }] }) {
  return points
    .filter(({ isTest }) => !isTest)
    .map(({ x, y, label }) => {
      const h = 1 / (1 + Math.exp(-(theta[0] + theta[1] * x + theta[2] * y)));
      return { features: [1, x, y], label, h };
    });
}

function costByHand(scene) {
  const [, ...weights] = scene.classifiers[0].theta;
  const losses = examplesOf(scene).map(({ label, h }) => -Math.log(label ? h : 1 - h));
  return (sum(losses) + sum(weights.map((weight) => weight ** 2)) / 2) / losses.length;
}

function stepByHand(scene, rate) {
  const examples = examplesOf(scene);
  return scene.classifiers[0].theta.map((weight, j) => {
    const pull = sum(examples.map(({ features, label, h }) => (h - label) * features[j]));
    return expect.closeTo(weight - (rate * (pull + (j > 0 ? weight : 0))) / examples.length, 9);
  });
}

test('descends, follows a drag and moves its threshold as a hand calculation does', async () => {
  const lab = await (await site.open('logistic-regression')).press('Back to the start');
  const sceneNow = async () => (await lab.result()).scene;
  for (const rate of [2, 0.5]) {
    await lab.set('learningRate', rate);
    const before = await sceneNow();
    expect(await lab.figure('Cost J')).toBe(Number(costByHand(before).toPrecision(3)));
    await lab.press('Step forward');
    expect((await sceneNow()).classifiers[0].theta).toEqual(stepByHand(before, rate));
  }

  await lab.toEnd();
  const settled = await sceneNow();
  const { x, y } = settled.points.find((point) => !point.isTest && point.x < -2.5);
  await lab.drag([x, y], [3.5, 2.5]);
  const dragged = await sceneNow();
  expect(dragged.cost).toBeGreaterThan(settled.cost + 0.03);
  expect(dragged.cost).toBeCloseTo(costByHand(dragged), 9);

  await lab.set('part', 'Threshold');
  await lab.page.locator('.stage .handle').first().hover();
  await lab.page.mouse.down();
  await lab.page.mouse.move(
    ...(await lab.screenPoint([0.4, 1], lab.page.locator('.stage occam-plot').nth(1))),
  );
  await lab.page.mouse.up();
  const { scene, settings } = await (await lab.settle()).result();
  expect(settings.threshold).toBeLessThan(0.3);
  const counts = [0, 1].map(() => [0, 0]);
  for (const { label, h } of examplesOf(scene)) counts[label][Number(h >= settings.threshold)]++;
  expect((await lab.page.locator('.confusion b').allInnerTexts()).map(Number)).toEqual(
    counts.flat(),
  );
  const [[, falseAlarms], [, found]] = counts;
  expect(await lab.figure('Training precision')).toBeCloseTo(
    (100 * found) / (found + falseAlarms),
    0,
  );

  await lab.page.locator('.stage .handle').first().press('ArrowDown');
  expect((await (await lab.settle()).result()).settings.threshold).toBeGreaterThan(
    settings.threshold,
  );
});

describeLab(site, 'logistic-regression', {
  states: ['part=threshold&degree=3&threshold=0.3', 'part=classes&dataMany=penguins', 'step=0'],
  experiments: {
    async 'Take steps too large'(lab) {
      const { status, history } = (await lab.result()).course;
      expect(status).not.toBe('converged');
      const rises = history.cost.filter((cost, i, all) => cost > all[i - 1]);
      expect(rises.length).toBeGreaterThan(30);
      expect(await lab.page.locator('.narration').innerText()).toContain('α is too large');
    },
    async 'Bend the boundary'(lab) {
      expect(await lab.figure('Training error')).toBeLessThan(5);
      expect(await lab.figure('Held-out error')).toBeLessThan(5);
      expect(await (await lab.set('degree', 1)).figure('Training error')).toBeGreaterThan(30);
    },
    async 'Make it overfit'(lab) {
      const { train, probeFeatures, trainError, testError } = (await lab.result()).scene;
      expect([probeFeatures.length, train.count, trainError]).toEqual([44, 40, 0]);
      expect(testError).toBeGreaterThan(0.1);
      const { scene } = await (await lab.set('lambda', 1)).result();
      expect(scene.trainError).toBeGreaterThan(0);
      expect(scene.testError).toBeLessThan(testError);
    },
    async 'Miss fewer tumours'(lab) {
      for (const rows of ['Training', 'Held-out']) {
        expect(await lab.figure(`${rows} recall`)).toBeGreaterThan(90);
        expect(await lab.figure(`${rows} precision`)).toBeLessThan(66);
      }
      await lab.set('threshold', 0.5);
      expect(await lab.figure('Training recall')).toBeLessThan(80);
      expect(await lab.figure('Training precision')).toBeGreaterThan(85);
    },
    async 'Hem a class in'(lab) {
      const { classifiers, train } = (await lab.result()).scene;
      expect(Math.max(...classifiers[1].scores)).toBeLessThan(0);
      expect(train.confusion[1][1] / sum(train.confusion[1])).toBeGreaterThan(0.9);
    },
  },
  challenges: {
    'Hurry down': (lab) => lab.set('learningRate', 20),
    async 'Run a clinic'(lab) {
      await lab.set('part', 'Threshold');
      await lab.set('data', 'Breast biopsies');
      await lab.set('threshold', 0.2);
      expect(await lab.wonChallenges()).toEqual([]);
      await lab.set('threshold', 0.31);
    },
    async 'Follow the spirals'(lab) {
      await lab.set('data', 'Spirals (simulated)');
      await lab.set('solver', 'Newton’s method');
      await lab.set('degree', 5);
      expect(await lab.wonChallenges()).toEqual([]);
      await lab.set('lambda', 0.003);
    },
  },
});
