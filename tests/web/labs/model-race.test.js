import { expect, test } from 'vitest';
import { describeLab } from '../support/describe-lab.js';
import { useSite } from '../support/site.js';

const site = useSite();
const gap = 'Spread of complex';
const simple = ['bayes', 'logistic'];
const complex = ['tree', 'svm', 'forest', 'network'];

/** The lesson's price list. */
const prices = {
  bayes: (m) => 8 * m,
  logistic: (m) => 90 * m,
  tree: (m) => 20 * m * Math.ceil(Math.log2(m)),
  svm: (m) => 20 * m * m,
  forest: (m) => 25 * prices.tree(m),
  network: (m) => 6 * 30 * 205 * m,
};

async function expectFairShares(lab, budget, triesOf = () => 1) {
  const { scene } = await lab.result();
  expect(scene.budget).toBe(budget);
  for (const { name, examples } of scene.standings) {
    let affordable = 0;
    while (affordable < 10_000 && triesOf(name) * prices[name](affordable + 1) <= budget)
      affordable++;
    expect(examples, name).toBe(affordable);
  }
}

async function standings(lab) {
  return Object.fromEntries((await lab.result()).scene.standings.map((each) => [each.name, each]));
}

test('gives each runner what it can afford, charges for tuning, and follows an edit', async () => {
  const lab = await site.open('model-race');
  await expectFairShares(lab, 5e7);
  await expectFairShares(await lab.press('Back to the start'), 100);
  await expectFairShares(await lab.press('Step forward'), 200);
  await expectFairShares(await lab.click([1e6, 0.3]), 1e6);
  await expectFairShares(await lab.set('tuned', true), 1e6, (name) =>
    simple.includes(name) ? 1 : 3,
  );

  await lab.press('Tree');
  const rows = String(await lab.download('Data'))
    .trim()
    .split('\r\n');
  expect(rows.filter((row) => row.endsWith('false'))).toHaveLength(await lab.figure('Examples'));
  expect(rows.filter((row) => row.endsWith('true'))).toHaveLength(2000);

  await lab.set('part', 'Edit the world');
  await lab.press('Erase');
  const { scene } = await (await lab.drag([-3, 0], [-2.8, 0.8])).result();
  expect(scene.points.length).toBeLessThan(300);
});

describeLab(site, 'model-race', {
  states: ['part=world&tuned=true'],
  experiments: {
    async 'Watch the lead change'(lab) {
      const { history } = (await lab.result()).course;
      const errors = (names, step) =>
        names.map((name) => history[name].at(step)).filter(Number.isFinite);
      for (let step = 0; step <= 4; step++) {
        expect(history.bayes[step]).toBe(Math.min(...errors([...simple, ...complex], step)));
        expect(history.network[step]).toBeNaN();
      }
      expect(Math.max(...errors(complex, -1))).toBeLessThan(Math.min(...errors(simple, -1)));
    },
    async 'Tune them all'(lab) {
      expect(await lab.figure(gap)).toBeLessThan(1);
      expect(await (await lab.set('tuned', false)).figure(gap)).toBeGreaterThan(4);
    },
    async 'Twist the world'(lab) {
      const all = await standings(lab);
      for (const name of simple) {
        expect(all[name].examples).toBe(10_000);
        expect(all[name].testError).toBeGreaterThan(0.3);
      }
    },
    async 'Let the tree memorise'(lab) {
      const { tree, ...others } = await standings(lab);
      expect(tree.trainError).toBeLessThan(0.001);
      for (const other of Object.values(others))
        expect(tree.testError).toBeGreaterThan(other.testError);
    },
  },
  challenges: {
    async 'Stage an upset'(lab) {
      await lab.set('data', 'Two blobs (simulated)');
      await lab.set('noise', 1);
    },
    async 'Spirals on a shoestring'(lab) {
      await lab.set('data', 'Spirals (simulated)');
      await lab.set('noise', 0.2);
      await lab.click([1e6, 0.3]);
      expect(await lab.wonChallenges()).toEqual([]);
      await lab.set('tuned', true);
    },
    async 'Fool naive Bayes'(lab) {
      await lab.set('part', 'Edit the world');
      await lab.set('noise', 0.1);
      await lab.press('Erase');
      await lab.press('Clear all', 'error');
      await lab.press('Add', 'error');
      for (const point of [
        [-3.2, -2.5],
        [1.8, 2.5],
      ]) {
        await lab.page.mouse.click(...(await lab.screenPoint(point)));
      }
      await lab.press('B', 'error');
      await lab.click([-1.8, -2.5]);
      await lab.click([3.2, 2.5]);
    },
  },
});
